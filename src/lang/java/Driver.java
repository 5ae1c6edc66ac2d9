package gridjudge;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The Java driver: answers the judge's requests by calling one method. docs/architecture.md
 * describes the protocol. It has no lambdas, whose first use would slow every start.
 */
public final class Driver implements Runnable {
    private final InputStream requests;
    private final OutputStream replies;
    private final String className;
    private final String methodName;
    private final int arity;
    private final Wire wire = new Wire();
    private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    private final List<Method> overloads = new ArrayList<>();
    private Constructor<?> constructor;

    private Driver(String[] args) throws IOException {
        requests = new BufferedInputStream(new FileInputStream(args[0]), 1 << 16);
        replies = new FileOutputStream(args[1]);
        className = args[2];
        methodName = args[3];
        arity = Integer.parseInt(args[4]);
    }

    public static void main(String[] args) throws IOException {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8));
        System.setErr(System.out);
        new Thread(null, new Driver(args), "solution", Long.parseLong(args[5])).start();
    }

    @Override
    public void run() {
        try {
            send(wire.reply('H'));
            if (load()) {
                for (byte[] header; (header = requests.readNBytes(4)).length == 4; ) {
                    send(answer(littleEndian(requests.readNBytes(littleEndian(header).getInt()))));
                }
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Runtime.getRuntime().halt(0);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void send(ByteBuffer reply) throws IOException {
        System.out.flush();
        replies.write(reply.array(), 0, reply.position());
    }

    private boolean load() throws IOException {
        try {
            Class<?> owner = Class.forName(className);
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(methodName) && method.getParameterCount() == arity) {
                    method.setAccessible(true);
                    overloads.add(Modifier.isPublic(method.getModifiers()) ? 0 : overloads.size(), method);
                    if (!Modifier.isStatic(method.getModifiers())) {
                        constructor = owner.getDeclaredConstructor();
                        constructor.setAccessible(true);
                    }
                }
            }
        } catch (ReflectiveOperationException missing) {
            overloads.clear();
        } catch (Error error) {
            send(failure(error instanceof ExceptionInInitializerError ? error.getCause() : error));
            return false;
        }
        send(overloads.isEmpty() ? wire.reply('F', "", new int[0]) : wire.reply('R'));
        return !overloads.isEmpty();
    }

    private ByteBuffer answer(ByteBuffer request) {
        for (Method method : overloads) {
            try {
                return call(method, request);
            } catch (Wire.Refusal refusal) {
                if (refusal.status != 'F') {
                    return wire.reply(refusal.status, refusal.getMessage(), new int[0]);
                }
            } catch (InvocationTargetException error) {
                return failure(error.getCause());
            } catch (ReflectiveOperationException | RuntimeException | OutOfMemoryError error) {
                return failure(error);
            }
        }
        return wire.reply('F', "", new int[0]);
    }

    private ByteBuffer call(Method method, ByteBuffer request) throws Wire.Refusal, ReflectiveOperationException {
        // The arguments follow the number to echo and their list's header.
        request.position(6);
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[arity];
        for (int index = 0; index < arity; index++) {
            arguments[index] = Wire.decode(request, types[index]);
        }
        long started = clock.getCurrentThreadCpuTime();
        Object result = method.invoke(constructor == null ? null : constructor.newInstance(), arguments);
        long time = clock.getCurrentThreadCpuTime() - started;
        Object[] echoes = new Object[request.get(0)];
        for (int index = 0; index < echoes.length; index++) {
            Object argument = arguments[index];
            echoes[index] = argument instanceof List || argument.getClass().isArray() ? argument : null;
        }
        return wire.reply('A', time, result, echoes);
    }

    private ByteBuffer failure(Throwable error) {
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            // Only the solution's classes, and Pair, are outside every package.
            if (frame.getClassName().indexOf('.') < 0 && !"Pair.java".equals(frame.getFileName())) {
                lines.add(frame.getLineNumber());
            }
        }
        String message = error instanceof StackOverflowError ? "stack overflow (" + error + ")" : error.toString();
        return wire.reply(error instanceof OutOfMemoryError ? 'M' : 'E', message, lines);
    }
}
