package cornmazeswitches;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** Runs a program once for each trial in CORNMAZE_TRIALS. src/debugging/switchboard has the protocol. */
public final class Switches {
    private static final int MOST_THREADS = 128;
    // Unwinding an endless recursion is slow, so a small input gets a small stack.
    private static final long LEAST_STACK = 200_000;
    private static final long STACK_FOR_A_BYTE = 2_000;
    private static long stepsLeft;
    private static long[] switches;
    private static volatile boolean hasFailed;

    private Switches() {
    }

    public static boolean any(int first, int end) {
        for (long number : switches) {
            if (first <= number && number < end) {
                return true;
            }
        }
        return false;
    }

    public static boolean idle(int first, int end) {
        if (--stepsLeft < 0) {
            exit(1);
        }
        return !any(first, end);
    }

    /** Stands in for System.exit, which would end the later trials too. */
    public static void exit(int code) {
        hasFailed |= code != 0;
        throw new Exit();
    }

    public static void main(String[] arguments) throws Exception {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        for (int next = System.in.read(); next >= 0; next = System.in.read()) {
            input.write(next);
        }
        PrintStream results = System.out;
        for (String trial : System.getenv("CORNMAZE_TRIALS").split(";")) {
            long[] numbers = Arrays.stream(trial.split(" ")).mapToLong(Long::parseLong).toArray();
            stepsLeft = numbers[0];
            switches = Arrays.copyOfRange(numbers, 1, numbers.length);
            hasFailed = false;
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input.toByteArray()));
            System.setOut(new PrintStream(output));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            runWithItsThreads(arguments[0], LEAST_STACK + STACK_FOR_A_BYTE * input.size());
            output.writeTo(results);
            results.print(hasFailed ? "\0361" : "\0360");
            results.flush();
        }
    }

    private static void runWithItsThreads(String mainClass, long stack) throws InterruptedException {
        ThreadGroup group = new ThreadGroup("trial") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                hasFailed |= !(error instanceof Exit);
            }
        };
        new Thread(group, () -> callMain(mainClass), "main", stack).start();
        Thread[] threads = new Thread[MOST_THREADS];
        while (group.enumerate(threads) > 0) {
            threads[0].join();
        }
    }

    private static void callMain(String mainClass) {
        try {
            Class<?> program = new FreshClasses().loadClass(mainClass);
            Method main = Arrays.stream(program.getDeclaredMethods())
                .filter(method -> "main".equals(method.getName())).findFirst().get();
            main.setAccessible(true);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (Exception error) {
            hasFailed |= !(error.getCause() instanceof Exit);
        }
    }

    /** An Error, since programs often catch every Exception. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }

    /** Loads the program again, so that no trial sees the static fields of another. */
    private static final class FreshClasses extends URLClassLoader {
        FreshClasses() {
            super(new URL[] {Switches.class.getProtectionDomain().getCodeSource().getLocation()},
                ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.equals(Switches.class.getName()) ? Switches.class : super.findClass(name);
        }
    }
}
