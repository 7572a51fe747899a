import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Main {
    static void require(boolean condition) throws IOException {
        if (!condition) {
            throw new IOException("unusable URL or reply");
        }
    }

    static String post(URI uri, String json) throws IOException {
        require("http".equalsIgnoreCase(uri.getScheme()) && uri.getHost() != null);
        byte[] request = json.getBytes(StandardCharsets.UTF_8);
        var connection = (HttpURLConnection) uri.toURL().openConnection();
        connection.setConnectTimeout(5000);
        connection.setReadTimeout(5000);
        connection.setRequestProperty("Content-Type", "application/json");
        connection.setDoOutput(true);
        connection.setFixedLengthStreamingMode(request.length);
        try (var out = connection.getOutputStream()) {
            out.write(request);
        }
        require(connection.getResponseCode() == 200);
        byte[] body = connection.getInputStream().readAllBytes();
        // The stream does not report a body that is cut short.
        require(body.length >= connection.getContentLengthLong());
        return new String(body, StandardCharsets.UTF_8);
    }

    /** Checks a JSON text and keeps the source of its top-level sum. */
    static class SumFinder {
        // Possessive quantifiers keep long strings from overflowing the stack.
        static final String STRING =
                "\"(?:[^\"\\\\\\x00-\\x1f]++|\\\\[\"\\\\/bfnrt]|\\\\u\\p{XDigit}{4})*+\"";
        static final String NUMBER = "-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?";
        static final Pattern KEY = Pattern.compile(STRING);
        static final Pattern SCALAR = Pattern.compile(STRING + "|" + NUMBER + "|true|false|null");
        static final Pattern SUM =
                Pattern.compile("\"(s|\\\\u0073)(u|\\\\u0075)(m|\\\\u006[dD])\"");

        final String text;
        int at;
        String sum = "";

        SumFinder(String text) {
            this.text = text;
        }

        void skipSpace() {
            while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
                at++;
            }
        }

        boolean eat(String mark) {
            skipSpace();
            boolean found = text.startsWith(mark, at);
            at += found ? mark.length() : 0;
            return found;
        }

        String take(Pattern pattern) throws IOException {
            skipSpace();
            Matcher matcher = pattern.matcher(text).region(at, text.length());
            require(matcher.lookingAt());
            at = matcher.end();
            return matcher.group();
        }

        void member(boolean top) throws IOException {
            String key = take(KEY);
            require(eat(":"));
            int start = at;
            value(false);
            if (top && SUM.matcher(key).matches()) {
                sum = text.substring(start, at).strip();
            }
        }

        void value(boolean top) throws IOException {
            if (eat("{")) {
                for (boolean first = true; !eat("}"); first = false) {
                    require(first || eat(","));
                    member(top);
                }
            } else if (eat("[")) {
                for (boolean first = true; !eat("]"); first = false) {
                    require(first || eat(","));
                    value(false);
                }
            } else {
                take(SCALAR);
            }
        }

        int find() throws IOException {
            value(true);
            skipSpace();
            require(at == text.length());
            return Integer.parseInt(sum);
        }
    }

    public static void main(String[] args) {
        try {
            String[] lines = new String(System.in.readAllBytes()).split("\n");
            String json = "{\"a\":" + lines[1].strip() + ",\"b\":" + lines[2].strip() + "}";
            System.out.print(new SumFinder(post(new URI(lines[0]), json)).find() + "\n");
        } catch (IOException | URISyntaxException | RuntimeException failure) {
            System.out.print("error\n");
        }
    }
}
