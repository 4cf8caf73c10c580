// Appended to an instrumented program, so it can import nothing. Plays the job's boards and writes their logs.
// src/inspect/recording.rs describes the log, and src/runner/probe/mod.rs the job.

final class GridsiegeProbe {
    private static final String FOLDER = "@FOLDER@", ENTRY = "@ENTRY@", INPUT_FILE = "@INPUT_FILE@";
    private static final String OWN_NAME = GridsiegeProbe.class.getName();
    private static final long STACK_BYTES = 256L << 20;

    public static void main(String[] arguments) throws Exception {
        String text = new String(java.nio.file.Files.readAllBytes(path("job")), "UTF-8");
        long[] job = java.util.Arrays.stream(text.trim().split("\\s+")).mapToLong(Long::parseLong).toArray();
        for (int board = 0; board < job[0]; board++) play(board, job);
    }

    private static java.nio.file.Path path(String name) {
        return java.nio.file.Paths.get(FOLDER, name);
    }

    private static void play(int board, long[] job) throws Exception {
        byte[] input = java.nio.file.Files.readAllBytes(path("in-" + board));
        if (!INPUT_FILE.isEmpty()) java.nio.file.Files.write(java.nio.file.Paths.get(INPUT_FILE), input);
        java.io.PrintStream out = new java.io.PrintStream(
                new java.io.BufferedOutputStream(java.nio.file.Files.newOutputStream(path("out-" + board))));
        System.setIn(new java.io.ByteArrayInputStream(input));
        System.setOut(out);
        Log.start(java.nio.file.Files.newBufferedWriter(path("log-" + board)), job);
        ThreadGroup threads = new ThreadGroup("board") {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                Log.crash(thrown);
            }
        };
        new Thread(threads, GridsiegeProbe::callMain, "main", STACK_BYTES).start();
        for (Thread[] live = new Thread[1]; threads.enumerate(live) > 0; ) live[0].join();
        out.close();
        Log.finish();
    }

    private static void callMain() {
        try {
            java.lang.reflect.Method main =
                    new FreshClasses().loadClass(ENTRY).getDeclaredMethod("gridsiege_main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | ExceptionInInitializerError thrown) {
            Log.crash(thrown.getCause() == null ? thrown : thrown.getCause());
        }
    }

    /** Loads the program anew, so that its static fields start afresh. */
    private static final class FreshClasses extends ClassLoader {
        FreshClasses() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            ClassLoader own = GridsiegeProbe.class.getClassLoader();
            if (name.startsWith(OWN_NAME)) return own.loadClass(name);
            try (java.io.InputStream in = own.getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (in == null) throw new ClassNotFoundException(name);
                java.io.ByteArrayOutputStream code = new java.io.ByteArrayOutputStream();
                for (int next = in.read(); next >= 0; next = in.read()) code.write(next);
                return defineClass(name, code.toByteArray(), 0, code.size());
            } catch (java.io.IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }
    }

    /** Ends one board's run. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final class Watch {
        int variable, depth;
        Object value;
        java.lang.reflect.Field field;
        Watch hidden;
    }

    /** What the instrumented program calls. */
    public static final class Log {
        private static final int DEEPEST = 100_000, DEEPEST_VALUE = 5, LONGEST = 1 << 14, WIDEST_RECORD = 6;
        private static final boolean[] dirty = new boolean[DEEPEST + 2];
        private static final java.util.List<Watch> locals = new java.util.ArrayList<>();
        private static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields =
                new java.util.HashMap<>();
        private static final StringBuilder log = new StringBuilder(), text = new StringBuilder();
        private static java.io.Writer file;
        private static long ticks, tracedTicks, mostTicks, bytesLeft;
        private static long[] counts;
        private static int span, depth, numbers;
        private static boolean tracing, crashed, exited;
        private static java.util.BitSet wanted;
        private static Watch[] watches;
        private static String[] shown;

        private Log() {}

        static void start(java.io.Writer to, long[] job) {
            file = to;
            tracedTicks = job[1];
            mostTicks = job[2];
            bytesLeft = job[3];
            span = (int) job[4];
            counts = new long[(int) job[5]];
            wanted = new java.util.BitSet();
            for (int at = 6; at < job.length; at++) wanted.set((int) job[at]);
            watches = new Watch[wanted.length()];
            shown = new String[wanted.length()];
            locals.clear();
            fields.clear();
            ticks = depth = 0;
            tracing = tracedTicks > 0;
            crashed = exited = false;
        }

        static void finish() throws java.io.IOException {
            tally();
            if (!crashed && ticks <= mostTicks) file.write("end\n");
            file.close();
        }

        static void crash(Throwable thrown) {
            if (thrown instanceof Stop || crashed) return;
            crashed = true;
            boolean deep = thrown instanceof StackOverflowError;
            log.append("crash ").append(deep ? "recursion" : thrown.getClass().getSimpleName());
            for (StackTraceElement call : thrown.getStackTrace()) {
                boolean own = call.getClassName().startsWith(OWN_NAME);
                if (!own && !call.getClassName().matches("(java|jdk|sun)\\..*") && call.getLineNumber() > 0) {
                    log.append(' ').append(call.getLineNumber());
                }
            }
            log.append('\n');
        }

        /** Stands in for System.exit. */
        public static void exit(int status) {
            exited = true;
            crashed |= status != 0;
            throw new Stop();
        }

        /** True, so that it can go before a loop's condition. */
        public static boolean at(int site, boolean writes) {
            lookAtAll();
            dirty[depth] = writes;
            reach(site);
            return true;
        }

        public static void enter(int site) {
            if (depth >= DEEPEST) throw new StackOverflowError();
            lookAtAll();
            dirty[++depth] = false;
            reach(site);
        }

        public static void leave() {
            lookAtAll();
            while (!locals.isEmpty() && locals.get(locals.size() - 1).depth >= depth) {
                Watch gone = locals.remove(locals.size() - 1);
                watches[gone.variable] = gone.hidden;
            }
            depth--;
            if (tracing) log.append("<\n");
        }

        /** A local variable has been given this value. */
        public static void see(int variable, Object value) {
            if (!tracing || !wanted.get(variable)) return;
            Watch watch = watches[variable];
            if (watch == null || watch.depth != depth) {
                Watch inner = new Watch();
                inner.variable = variable;
                inner.depth = depth;
                inner.hidden = watch;
                locals.add(watches[variable] = watch = inner);
            }
            watch.value = value;
            lookAt(watch, true);
        }

        /** Watches a field from now on. The owner is an object, or a class for a static field. */
        public static void field(int variable, Object owner, String name) {
            if (!tracing || !wanted.get(variable)) return;
            Watch watch = new Watch();
            watch.variable = variable;
            watch.value = owner;
            try {
                watch.field = (owner instanceof Class ? (Class<?>) owner : owner.getClass()).getDeclaredField(name);
            } catch (NoSuchFieldException inherited) {
                return;
            }
            watch.field.setAccessible(true);
            lookAt(watches[variable] = watch, false);
        }

        private static void reach(int site) {
            if (exited || ticks > mostTicks) throw new Stop();
            counts[site]++;
            ticks++;
            if (tracing && (ticks > tracedTicks || log.length() > bytesLeft)) {
                tracing = false;
                log.append("cut\n");
            }
            if (tracing) log.append(site).append('\n');
            if (ticks >= 4096 && (ticks & (ticks - 1)) == 0) tally();
        }

        private static void tally() {
            log.append("tally");
            for (long count : counts) log.append(' ').append(count);
            bytesLeft -= log.append('\n').length();
            try {
                file.append(log).flush();
            } catch (java.io.IOException failure) {
                throw new java.io.UncheckedIOException(failure);
            }
            log.setLength(0);
        }

        private static void lookAtAll() {
            if (!tracing || !dirty[depth]) return;
            for (Watch watch : watches) {
                if (watch != null && (watch.field != null || !(watch.value instanceof Number))) lookAt(watch, false);
            }
        }

        private static void lookAt(Watch watch, boolean isNew) {
            text.setLength(numbers = 0);
            try {
                write(watch.field == null ? watch.value : watch.field.get(watch.value), 0);
            } catch (IllegalAccessException | RuntimeException midChange) {
                return;
            }
            if (text.length() > LONGEST) text.replace(0, text.length(), " _");
            if (!isNew && shown[watch.variable] != null && shown[watch.variable].contentEquals(text)) return;
            shown[watch.variable] = text.toString();
            log.append("= ").append(watch.variable).append(text).append('\n');
        }

        private static boolean hasRoom(int items, int nesting) {
            return items < (nesting == 0 && numbers <= WIDEST_RECORD * items ? span * span : span);
        }

        private static void number(long number) {
            numbers++;
            text.append(' ').append(number);
        }

        private static void write(Object value, int nesting) throws IllegalAccessException {
            if (value instanceof Number) number(((Number) value).longValue());
            else if (value instanceof Boolean) number((Boolean) value ? 1 : 0);
            else if (value instanceof Character) number((Character) value);
            else if (value instanceof Enum) number(((Enum<?>) value).ordinal());
            else if (value == null || nesting == DEEPEST_VALUE || text.length() > LONGEST) text.append(" _");
            else writeItems(value, nesting);
        }

        private static void writeItems(Object value, int nesting) throws IllegalAccessException {
            text.append(" [");
            if (value instanceof int[]) {
                int[] items = (int[]) value;
                for (int at = 0; at < items.length && hasRoom(at, nesting); at++) number(items[at]);
            } else if (value.getClass().isArray()) {
                for (int at = 0; at < java.lang.reflect.Array.getLength(value) && hasRoom(at, nesting); at++) {
                    write(java.lang.reflect.Array.get(value, at), nesting + 1);
                }
            } else if (value instanceof java.util.Map.Entry) {
                write(((java.util.Map.Entry<?, ?>) value).getKey(), nesting + 1);
                write(((java.util.Map.Entry<?, ?>) value).getValue(), nesting + 1);
            } else if (value instanceof java.util.Collection || value instanceof java.util.Map) {
                Object all = value instanceof java.util.Map ? ((java.util.Map<?, ?>) value).entrySet() : value;
                java.util.Iterator<?> items = ((Iterable<?>) all).iterator();
                for (int at = 0; items.hasNext() && hasRoom(at, nesting); at++) write(items.next(), nesting + 1);
            } else {
                for (java.lang.reflect.Field field : fields.computeIfAbsent(value.getClass(), Log::fieldsOf)) {
                    write(field.get(value), nesting + 1);
                }
            }
            text.append(']');
        }

        /** All the fields of the program's own classes, and the public ones of others, such as java.awt.Point. */
        private static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
            java.util.List<java.lang.reflect.Field> found = new java.util.ArrayList<>();
            boolean own = type.getClassLoader() instanceof FreshClasses;
            if (own && type.getSuperclass() != null) found.addAll(fieldsOf(type.getSuperclass()));
            for (java.lang.reflect.Field field : own ? type.getDeclaredFields() : type.getFields()) {
                if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                if (own) field.setAccessible(true);
                found.add(field);
            }
            return found;
        }
    }
}
