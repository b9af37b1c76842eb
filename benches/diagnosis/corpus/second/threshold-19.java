import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));

    static long next() throws IOException {
        st.nextToken();
        return (long) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = (int) next();
        long[] a = new long[n];
        for (int i = 0; i < n; i++) a[i] = next();
        Arrays.sort(a);
        long[] s = new long[n + 1];
        for (int i = 1; i <= n; i++) s[i] = s[i - 1] + a[n - i];
        int q = (int) next();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < q; i++) {
            int k = Arrays.binarySearch(s, next());
            if (k < 0) k = -k - 1;
            sb.append(k).append("\n");
        }
        System.out.print(sb);
    }
}
