import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;

public class Main {
    public static void main(String[] args) throws IOException {
        String line = new String(System.in.readAllBytes()).strip();
        if (!line.isEmpty()) {
            var words = Arrays.asList(line.split(" +"));
            Collections.reverse(words);
            System.out.print(String.join(" ", words) + "\n");
        }
    }
}
