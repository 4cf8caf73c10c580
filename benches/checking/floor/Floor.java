import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a class on every .in file, in this one JVM. Arguments: its folder, its name, and that of the files. */
public class Floor {
    public static void main(String[] args) throws Exception {
        URL[] classes = {new File(args[0]).toURI().toURL()};
        for (File file : new File(args[2]).listFiles()) {
            if (!file.getName().endsWith(".in")) continue;
            try (URLClassLoader loader = new URLClassLoader(classes, null); InputStream board = new FileInputStream(file)) {
                System.setIn(board);
                loader.loadClass(args[1]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            }
        }
    }
}
