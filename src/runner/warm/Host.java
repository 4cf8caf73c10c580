package gridsiege.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a learner's program once for each byte on standard input: see warm/mod.rs.
 *
 * <p>Each run loads the classes anew, so their static fields start afresh. Arguments: the folder of the
 * classes, the one to start, and the file that holds its input. No lambdas: the first one is slow to link.
 */
public final class Host extends ClassLoader implements Runnable {
    /** A quarter of a fresh run's, so that recursion which only just fits is tried there. */
    private static final long STACK_BYTES = 64 << 20;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static final OutputStream REPLIES = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream ERRORS = new FileOutputStream(FileDescriptor.err);

    private final String folder;
    private final String mainClass;
    private int status;

    private Host(String folder, String mainClass) {
        super(getSystemClassLoader().getParent());
        this.folder = folder;
        this.mainClass = mainClass;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        InputStream requests = System.in;
        ThreadGroup threads = new ThreadGroup("program");
        reply(0);
        while (requests.read() >= 0) {
            Host host = new Host(args[0], args[1]);
            try (InputStream board = new FileInputStream(args[2])) {
                System.setIn(new BufferedInputStream(board));
                System.setOut(standardStream(REPLIES));
                System.setErr(standardStream(ERRORS));
                new Thread(threads, host, "main", STACK_BYTES).start();
                for (Thread[] alive = new Thread[1]; threads.enumerate(alive) > 0; alive[0].join()) {
                    if (alive[0].isDaemon()) giveUp();
                }
            }
            reply(host.status);
        }
        giveUp();
    }

    @Override
    public void run() {
        try {
            Method main = loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            status = 1;
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown.getCause());
        } catch (Throwable unusual) {
            giveUp();
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!CLASS_FILES.containsKey(name)) {
                CLASS_FILES.put(name, Files.readAllBytes(new File(folder, name.replace('.', '/') + ".class").toPath()));
            }
        } catch (IOException missing) {
            throw new ClassNotFoundException(name, missing);
        }
        byte[] bytes = CLASS_FILES.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Buffered as the JVM's own, so that what a fresh run would never flush is lost here too. */
    private static PrintStream standardStream(OutputStream pipe) throws IOException {
        OutputStream unclosable = new BufferedOutputStream(pipe) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        return new PrintStream(unclosable, true, "UTF-8");
    }

    private static void reply(int status) throws IOException {
        byte[] mark = "\0end of run ".concat(Integer.toString(status)).concat(" 0\0").getBytes("UTF-8");
        ERRORS.write(mark);
        REPLIES.write(mark);
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(0);
    }
}
