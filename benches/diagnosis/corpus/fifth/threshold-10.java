import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static long next() throws IOException {
        in.nextToken();
        return (long) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = (int) next();
        long[] v = new long[n];
        for (int i = 0; i < n; i++) v[i] = -next();
        Arrays.sort(v);
        long[] sum = new long[n + 1];
        for (int i = 0; i < n; i++) sum[i + 1] = sum[i] - v[i];
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        int q = (int) next();
        for (int i = 0; i < q; i++) {
            long p = next();
            int k = 0;
            for (int step = 1 << 18; step > 0; step /= 2) {
                if (k + step <= n && sum[k + step] < p) k += step;
            }
            out.println(k + 1);
        }
        out.flush();
    }
}
