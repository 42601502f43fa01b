package cornmazelog;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Writes the log of a run. src/debugging/walks/log.rs has the format. */
public final class Log {
    private static final String NAME = "cornmaze-log";
    private static final StringBuilder EVENTS = new StringBuilder();
    private static long eventsLeft;

    static {
        try (BufferedReader reader = new BufferedReader(new FileReader(NAME))) {
            eventsLeft = Long.parseLong(reader.readLine());
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
        System.setOut(new PrintStream(new CountedOutput()));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                save();
            }
        });
    }

    private Log() {
    }

    public static boolean event(char kind, int number) {
        EVENTS.append(kind).append(' ').append(number);
        endEvent();
        return true;
    }

    public static int index(int site, int value) {
        EVENTS.append("n ").append(site).append(' ').append(value);
        endEvent();
        return value;
    }

    public static <T> T key(int site, T key) {
        List<Object> numbers = numbersIn(key);
        if (!numbers.isEmpty()) {
            EVENTS.append("n ").append(site);
            for (Object number : numbers.subList(0, Math.min(2, numbers.size()))) {
                EVENTS.append(' ').append(number);
            }
            endEvent();
        }
        return key;
    }

    /** A square may be a number, a text such as "3,4", a list, or an object with two fields. */
    private static List<Object> numbersIn(Object key) {
        List<Object> numbers = new ArrayList<>();
        if (key instanceof Number || key instanceof String || key instanceof List) {
            for (String word : key.toString().split("[^-0-9]")) {
                if (!word.isEmpty()) {
                    numbers.add(word);
                }
            }
        } else if (key != null) {
            for (Field field : key.getClass().getDeclaredFields()) {
                if (field.getType() == int.class && !Modifier.isStatic(field.getModifiers())) {
                    try {
                        field.setAccessible(true);
                        numbers.add(field.get(key));
                    } catch (IllegalAccessException | RuntimeException hidden) {
                        break;
                    }
                }
            }
        }
        return numbers;
    }

    private static void endEvent() {
        EVENTS.append('\n');
        if (--eventsLeft < 0) {
            EVENTS.append("full\n");
            save();
            Runtime.getRuntime().halt(0);
        }
    }

    private static void save() {
        try (PrintStream file = new PrintStream(new BufferedOutputStream(new FileOutputStream(NAME, true)))) {
            file.print(EVENTS);
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
    }

    private static final class CountedOutput extends FileOutputStream {
        private int written;

        CountedOutput() {
            super(FileDescriptor.out);
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            super.write(bytes, start, length);
            written += length;
            event('o', written);
        }
    }
}
