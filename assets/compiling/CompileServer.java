import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.spi.ToolProvider;

/** Runs javac once for each request. src/toolchain/build/javac_server.rs is the other end. */
public final class CompileServer {
    private static final Path REQUEST = Path.of("..", "request");
    private static final Path DRAFT = Path.of("..", "draft");
    private static final Path REPLY = Path.of("..", "reply");
    /** The server ends after about a minute without work, since cornmaze may have been killed. */
    private static final int MOST_LOOKS = 6000;

    private CompileServer() {}

    public static void main(String[] ignored) throws IOException, InterruptedException {
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        while (true) {
            for (int looks = 0; !REQUEST.toFile().exists(); looks++) {
                if (looks == MOST_LOOKS) {
                    return;
                }
                Thread.sleep(10);
            }
            String[] arguments = Files.readString(REQUEST).split("\0");
            Files.delete(REQUEST);
            StringWriter words = new StringWriter();
            PrintWriter writer = new PrintWriter(words);
            int exitCode = javac.run(writer, writer, arguments);
            Files.writeString(DRAFT, exitCode + "\n" + words);
            Files.move(DRAFT, REPLY, StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
