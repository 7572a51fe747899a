import java.io.IOException;

public class Main {
    public static void main(String[] args) throws IOException {
        var out = new StringBuilder();
        int next = System.in.read();
        while (next >= 0) {
            int value = next;
            int length = 0;
            for (; next == value; next = System.in.read()) {
                length++;
            }
            out.append(length).append(' ').append(value).append('\n');
        }
        System.out.print(out);
    }
}
