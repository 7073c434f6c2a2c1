// Calls a solution in Java. See `language.rs` for what every template does.

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

final class QueensideJudge {
    private static final PrintStream OUT = System.out;

    public static void main(String[] arguments) {
        try {
            answer(new String(System.in.readAllBytes()));
        } catch (Throwable error) {
            System.err.print("Uncaught ");
            boolean isWrapped = error instanceof InvocationTargetException
                    || error instanceof ExceptionInInitializerError;
            (isWrapped ? error.getCause() : error).printStackTrace();
            System.exit(1);
        }
    }

    private static void answer(String lines) throws ReflectiveOperationException {
        boolean takesBoard = "__READ__".equals("board");
        Class<?> solution = Class.forName("Solution");
        Class<?> parameter = takesBoard ? char[][].class : int.class;
        Method method = solution.getDeclaredMethod("__METHOD__", parameter);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        method.setAccessible(true);
        send("");
        for (String line : lines.lines().toArray(String[]::new)) {
            Object input = takesBoard ? board(line) : Integer.valueOf(line);
            send(json(method.invoke(constructor.newInstance(), input)));
        }
    }

    private static char[][] board(String line) {
        String[] rows = line.replaceAll("[\\[,\"]", "").split("]");
        return Arrays.stream(rows).map(String::toCharArray).toArray(char[][]::new);
    }

    private static String json(Object value) {
        if (value instanceof Iterable) {
            List<String> items = new ArrayList<>();
            for (Object item : (Iterable<?>) value) {
                items.add(json(item));
            }
            return items.toString();
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    private static void send(String text) {
        OUT.print("\n__MARK__" + text.replace("\n", "\\n") + "\n");
        OUT.flush();
    }
}
