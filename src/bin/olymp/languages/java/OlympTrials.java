import java.io.*;
import java.lang.reflect.Method;
import java.nio.file.*;
import java.util.*;

/** Runs each trial of the plan in one JVM. A new loader gives each its own static fields. */
public class OlympTrials extends ClassLoader {
    public static int now;
    private static final int[] sites = new int[2], changes = new int[2];
    private static final BitSet reached = new BitSet();
    private static final PrintStream errors = System.err;
    private static long steps, mostSteps, bytesLeft;
    private static boolean isTraced;
    private static volatile boolean hasFailed;
    private static Path classes;

    public static boolean olymp_at(int site) {
        if (++steps > mostSteps) throw failure();
        if (isTraced) {
            if ((steps & (steps - 1)) == 0) errors.println("olymp-steps " + steps);
            if (!reached.get(site)) errors.println("olymp-at " + site);
            reached.set(site);
        }
        if (site != sites[0] && site != sites[1]) return false;
        now = changes[site == sites[0] ? 0 : 1];
        return true;
    }

    private static Error failure() {
        hasFailed = true;
        return new Error();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        Path file = classes.resolve(name.replace('.', '/') + ".class");
        if (name.equals(OlympTrials.class.getName()) || !Files.exists(file))
            return super.loadClass(name, resolve);
        try {
            byte[] code = Files.readAllBytes(file);
            return defineClass(name, code, 0, code.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    /** The argument is the solution's main class. */
    public static void main(String[] arguments) throws Exception {
        classes = Paths.get(System.getProperty("java.class.path"));
        String[] parts = new String(Files.readAllBytes(Paths.get("olymp.plan"))).split("\n", 2);
        File namedOutput = new File(parts[0]);
        StringTokenizer plan = new StringTokenizer(parts[1]);
        mostSteps = Long.parseLong(plan.nextToken());
        long milliseconds = Long.parseLong(plan.nextToken()), bytes = Long.parseLong(plan.nextToken());
        isTraced = plan.nextToken().equals("1");
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        for (int next; (next = System.in.read()) >= 0; ) input.write(next);
        PrintStream output = System.out;
        System.setErr(new PrintStream(new OutputStream() {
            public void write(int next) {}
        }));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> hasFailed = true);
        for (int trial = 0; plan.hasMoreTokens(); trial++) {
            for (int index = 0; index < 2; index++) {
                sites[index] = Integer.parseInt(plan.nextToken());
                changes[index] = Integer.parseInt(plan.nextToken());
            }
            steps = 0;
            bytesLeft = bytes;
            hasFailed = false;
            System.setIn(new ByteArrayInputStream(input.toByteArray()));
            System.setOut(new PrintStream(new OutputStream() {
                public void write(int next) {
                    if (--bytesLeft < 0) throw failure();
                    output.write(next);
                }

                public void flush() {
                    output.flush();
                }
            }, true));
            run(arguments[0], milliseconds);
            namedOutput.renameTo(new File("olymp." + trial));
            output.print(hasFailed ? "\036olymp-" : "\036olymp+");
            output.flush();
        }
    }

    /** A thread cannot be stopped, so one that takes too long ends the whole run. */
    private static void run(String main, long milliseconds) throws InterruptedException {
        ThreadGroup group = new ThreadGroup("trial");
        new Thread(group, () -> {
            try {
                Method method = new OlympTrials().loadClass(main).getMethod("main", String[].class);
                method.setAccessible(true);
                method.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException error) {
                hasFailed = true;
            }
        }).start();
        for (Thread[] alive = new Thread[1]; group.enumerate(alive) > 0; ) {
            // This is time on the wall, which a busy machine stretches.
            alive[0].join(1000 + 4 * milliseconds);
            if (alive[0].isAlive()) Runtime.getRuntime().halt(1);
        }
    }
}
