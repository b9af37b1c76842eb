import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;

/** Runs a solution, and notes every few milliseconds its lines and the time that has gone. */
class OlympWatch extends Thread {
    public static void main(String[] arguments) throws Exception {
        Method main = Class.forName(arguments[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        Thread watcher = new OlympWatch();
        watcher.setDaemon(true);
        watcher.start();
        main.invoke(null, (Object) new String[0]);
    }

    @Override
    public void run() {
        try (FileOutputStream samples = new FileOutputStream(System.getenv("TMPDIR") + "/samples")) {
            for (long before = System.nanoTime(); ; ) {
                Thread.sleep(3);
                long now = System.nanoTime();
                // What the heap holds is mostly garbage, so no memory is noted.
                StringBuilder note = new StringBuilder().append((now - before) / 1000).append(" 0");
                samples.write(withLines(note).append('\n').toString().getBytes());
                before = now;
            }
        } catch (IOException | InterruptedException ignored) {
            // The solution goes on unwatched.
        }
    }

    /** A solution may do its work on a thread of its own, for the sake of a larger stack. */
    private static StringBuilder withLines(StringBuilder note) {
        for (java.util.Map.Entry<Thread, StackTraceElement[]> it : getAllStackTraces().entrySet()) {
            StackTraceElement[] stack = it.getValue();
            int depth = it.getKey().getState() == State.RUNNABLE ? Math.min(stack.length, 40) : 0;
            for (int frame = 0; frame < depth; frame++) {
                if ("solution.java".equals(stack[frame].getFileName())) {
                    note.append(' ').append(stack[frame].getLineNumber());
                }
            }
        }
        return note;
    }
}
