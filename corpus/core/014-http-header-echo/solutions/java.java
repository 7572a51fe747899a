import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;

public class Main {
    /** Returns null if the reply is not a 200 with that header. */
    static String fetchHeader(URI uri, String name) throws IOException {
        if (!"http".equalsIgnoreCase(uri.getScheme()) || uri.getHost() == null) {
            return null;
        }
        var connection = (HttpURLConnection) uri.toURL().openConnection();
        connection.setConnectTimeout(5000);
        connection.setReadTimeout(5000);
        return connection.getResponseCode() == 200 ? connection.getHeaderField(name) : null;
    }

    public static void main(String[] args) {
        String value;
        try {
            String[] lines = new String(System.in.readAllBytes()).split("\n", -1);
            value = fetchHeader(new URI(lines[0].stripTrailing()), lines[1].stripTrailing());
        } catch (IOException | URISyntaxException | RuntimeException failure) {
            value = null;
        }
        System.out.print((value == null ? "error" : value) + "\n");
    }
}
