package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Reads and writes the fields of a class of nodes, which may be the solution's own. */
final class NodeClass {
    /** The link fields of each kind of node in use, such as `left,right;next`. The first kind that fits is taken. */
    private static final String[] KINDS = System.getProperty("gridjudge.links", "").split(";");
    private static final Map<Class<?>, NodeClass> KNOWN = new HashMap<>();

    private final Field value;
    private final Field[] links;
    /** Whether the one link field holds a list of nodes. */
    private final boolean hasList;
    private final Constructor<?> constructor;

    private NodeClass(Class<?> type, Field value, Field[] links) {
        this.value = value;
        this.links = links;
        hasList = Collection.class.isAssignableFrom(links[0].getType());
        Constructor<?> shortest = null;
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (shortest == null || other.getParameterCount() < shortest.getParameterCount()) {
                shortest = other;
            }
        }
        constructor = shortest;
        constructor.setAccessible(true);
    }

    /** Returns null if the class is not a node. */
    static NodeClass of(Class<?> type) {
        if (!KNOWN.containsKey(type)) {
            KNOWN.put(type, inspect(type));
        }
        return KNOWN.get(type);
    }

    private static NodeClass inspect(Class<?> type) {
        Field value = field(type, "val");
        if (value == null) {
            return null;
        }
        for (String kind : KINDS) {
            String[] names = kind.split(",");
            Field[] links = new Field[names.length];
            for (int index = 0; index < names.length; index++) {
                links[index] = field(type, names[index]);
            }
            if (!Arrays.asList(links).contains(null)) {
                return new NodeClass(type, value, links);
            }
        }
        return null;
    }

    private static Field field(Class<?> type, String name) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) {
                    return field;
                }
            }
        }
        return null;
    }

    Object create(int number) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] defaults = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            defaults[index] = Array.get(Array.newInstance(types[index], 1), 0);
        }
        Object node = constructor.newInstance(defaults);
        value.set(node, number);
        return node;
    }

    long valueOf(Object node) throws IllegalAccessException {
        return ((Number) value.get(node)).longValue();
    }

    void setLinks(Object node, Object[] targets) throws IllegalAccessException {
        if (hasList) {
            links[0].set(node, new ArrayList<>(Arrays.asList(targets)));
            return;
        }
        for (int index = 0; index < Math.min(links.length, targets.length); index++) {
            links[index].set(node, targets[index]);
        }
    }

    Object[] linksOf(Object node) throws IllegalAccessException {
        if (hasList) {
            Collection<?> targets = (Collection<?>) links[0].get(node);
            return targets == null ? new Object[0] : targets.toArray();
        }
        Object[] targets = new Object[links.length];
        for (int index = 0; index < links.length; index++) {
            targets[index] = links[index].get(node);
        }
        return targets;
    }
}
