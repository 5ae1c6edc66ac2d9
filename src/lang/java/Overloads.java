package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** The methods or constructors of a class that have one name and one number of arguments. */
final class Overloads {
    /** One of the overloads, with the arguments to give it. */
    static final class Call {
        final Executable target;
        final Object[] arguments;

        Call(Executable target, Object[] arguments) {
            this.target = target;
            this.arguments = arguments;
        }

        boolean isStatic() {
            return Modifier.isStatic(target.getModifiers());
        }

        Object invoke(Object receiver) throws ReflectiveOperationException {
            return target instanceof Method
                    ? ((Method) target).invoke(receiver, arguments)
                    : ((Constructor<?>) target).newInstance(arguments);
        }
    }

    final String name;
    private final List<Executable> targets = new ArrayList<>();
    private final List<Type[]> types = new ArrayList<>();

    private Overloads(String name) {
        this.name = name;
    }

    static Overloads ofConstructor(Class<?> owner, int arity) {
        Overloads overloads = new Overloads(owner.getName());
        overloads.add(owner.getDeclaredConstructors(), null, arity);
        return overloads;
    }

    static Overloads ofMethod(Class<?> owner, String name, int arity) {
        Overloads overloads = new Overloads(name);
        overloads.add(owner.getDeclaredMethods(), name, arity);
        if (overloads.isEmpty()) {
            overloads.add(owner.getMethods(), name, arity);
        }
        return overloads;
    }

    /** Public ones go first, since a private one of the same name is usually a helper. */
    private void add(Executable[] members, String wanted, int arity) {
        for (Executable member : members) {
            boolean isNamed = wanted == null || member.getName().equals(wanted);
            if (isNamed && member.getParameterCount() == arity && !member.isSynthetic() && member.trySetAccessible()) {
                int position = Modifier.isPublic(member.getModifiers()) ? 0 : targets.size();
                targets.add(position, member);
                types.add(position, member.getGenericParameterTypes());
            }
        }
    }

    boolean isEmpty() {
        return targets.isEmpty();
    }

    /** The call of the first overload that takes one string. */
    Call withText(String text) throws Refusal {
        for (int index = 0; index < targets.size(); index++) {
            if (types.get(index)[0] == String.class) {
                return new Call(targets.get(index), new Object[] {text});
            }
        }
        throw Refusal.misfit();
    }

    /** Reads the arguments for the first overload that can take them. Returns null if none can. */
    Call read(Request request) throws Refusal, ReflectiveOperationException {
        for (int index = 0; index < targets.size(); index++) {
            try {
                return new Call(targets.get(index), request.arguments(types.get(index)));
            } catch (Refusal refusal) {
                if (refusal.status != 'F') {
                    throw refusal;
                }
            }
        }
        return null;
    }
}
