package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;

/** Converts between the protocol's values and whichever Java types a solution declares. */
final class Wire {
    private static final int MAX_DEPTH = 32;

    /** Why a call has no answer: a reply's status and message. */
    static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;
        final char status;

        Refusal(char status, String message) {
            super(message);
            this.status = status;
        }
    }

    private ByteBuffer out = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        } else if (type instanceof WildcardType) {
            return erased(((WildcardType) type).getUpperBounds()[0]);
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    static Object decode(ByteBuffer in, Type type) throws Refusal {
        return decode(in, in.get(), type);
    }

    private static Object decode(ByteBuffer in, byte tag, Type type) throws Refusal {
        Class<?> raw = erased(type);
        if (tag == 'l' || tag == 'I') {
            return list(in, tag == 'I', type, raw);
        } else if (tag == 'i') {
            return integer(in.getLong(), raw);
        } else if (tag == 'd' && (raw == double.class || raw == Double.class)) {
            return in.getDouble();
        } else if (tag == 'd' && (raw == float.class || raw == Float.class)) {
            return (float) in.getDouble();
        } else if ((tag == 't' || tag == 'f') && (raw == boolean.class || raw == Boolean.class)) {
            return tag == 't';
        } else if (tag == 'c' && raw == String.class) {
            return new String(Character.toChars(in.getInt()));
        } else if (tag == 'c' && (raw == char.class || raw == Character.class)) {
            int point = in.getInt();
            if (point > Character.MAX_VALUE) {
                throw new Refusal('U', "a Java char cannot hold " + new String(Character.toChars(point)));
            }
            return (char) point;
        } else if (tag == 's' && raw == String.class) {
            byte[] bytes = new byte[in.getInt()];
            in.get(bytes);
            return new String(bytes, StandardCharsets.UTF_8);
        }
        throw new Refusal('F', "");
    }

    private static Object integer(long value, Class<?> raw) throws Refusal {
        if (raw == long.class || raw == Long.class) {
            return value;
        } else if (raw != int.class && raw != Integer.class) {
            throw new Refusal('F', "");
        } else if (value != (int) value) {
            throw new Refusal('E', "the argument " + value + " does not fit the declared type int");
        }
        return (int) value;
    }

    private static Object list(ByteBuffer in, boolean packed, Type type, Class<?> raw) throws Refusal {
        int count = in.getInt();
        if (raw.isArray()) {
            Type element = type instanceof GenericArrayType
                    ? ((GenericArrayType) type).getGenericComponentType()
                    : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), count);
            for (int index = 0; index < count; index++) {
                Object item = decode(in, packed ? (byte) 'i' : in.get(), element);
                if (array instanceof int[]) {
                    ((int[]) array)[index] = (Integer) item;
                } else {
                    Array.set(array, index, item);
                }
            }
            return array;
        }
        List<Object> list = raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>(count) : new LinkedList<>();
        if (!raw.isInstance(list) || !(type instanceof ParameterizedType)) {
            throw new Refusal('F', "");
        }
        Type element = ((ParameterizedType) type).getActualTypeArguments()[0];
        for (int index = 0; index < count; index++) {
            list.add(decode(in, packed ? (byte) 'i' : in.get(), element));
        }
        return list;
    }

    /** A whole reply, its length included, from the start of the buffer to its position. */
    ByteBuffer reply(char status, Object... details) {
        out.position(4);
        open(status, 0);
        if (details.length > 0) {
            encode(details, 0);
        }
        return out.putInt(0, out.position() - 4);
    }

    private ByteBuffer open(char tag, int bytes) {
        if (out.remaining() <= bytes) {
            ByteBuffer larger = ByteBuffer.allocate(2 * out.position() + bytes + 1).order(ByteOrder.LITTLE_ENDIAN);
            out = larger.put(out.array(), 0, out.position());
        }
        return out.put((byte) tag);
    }

    private void text(char tag, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        open(tag, 4 + bytes.length).putInt(bytes.length).put(bytes);
    }

    /** Half of a surrogate pair would be encoded as a question mark, which might be the right answer. */
    private static boolean isUnicode(String text) {
        for (int index = 0; index < text.length(); ) {
            int point = text.codePointAt(index);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                return false;
            }
            index += Character.charCount(point);
        }
        return true;
    }

    private void encode(Object value, int depth) {
        if (value == null) {
            open('n', 0);
        } else if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            open('i', 8).putLong(((Number) value).longValue());
        } else if (value instanceof Double || value instanceof Float) {
            open('d', 8).putDouble(((Number) value).doubleValue());
        } else if (value instanceof Boolean) {
            open((Boolean) value ? 't' : 'f', 0);
        } else if (value instanceof Character) {
            open('c', 4).putInt((Character) value);
        } else if (value instanceof String) {
            boolean isText = isUnicode((String) value);
            text(isText ? 's' : 'o', isText ? (String) value : "text that is not valid Unicode");
        } else if (depth > MAX_DEPTH) {
            throw new IllegalStateException("the answer is a list that holds itself or nests too deep");
        } else if (value instanceof int[]) {
            int[] items = (int[]) value;
            open('I', 4 + 8 * items.length).putInt(items.length);
            for (int item : items) {
                out.putLong(item);
            }
        } else if (value instanceof Collection && !(value instanceof Set)) {
            encode(((Collection<?>) value).toArray(), depth);
        } else if (value.getClass().isArray()) {
            int count = Array.getLength(value);
            open('l', 4).putInt(count);
            for (int index = 0; index < count; index++) {
                encode(Array.get(value, index), depth + 1);
            }
        } else {
            text('o', "a " + value.getClass().getSimpleName());
        }
    }
}
