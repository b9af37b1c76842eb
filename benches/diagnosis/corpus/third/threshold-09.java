import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer tok = new StreamTokenizer(new BufferedInputStream(System.in));

    static long next() throws IOException {
        tok.nextToken();
        return (long) tok.nval;
    }

    static int solve(long[] pre, long p) {
        if (p < pre[0]) return 1;
        int l = 0, r = pre.length - 1;
        while (r - l > 1) {
            int m = (l + r) / 2;
            if (pre[m] >= p) r = m;
            else l = m;
        }
        return r + 1;
    }

    public static void main(String[] args) throws IOException {
        int n = (int) next();
        List<Long> list = new ArrayList<>();
        for (int i = 0; i < n; i++) list.add(next());
        list.sort(Collections.reverseOrder());
        long[] pre = new long[n];
        long s = 0;
        for (int i = 0; i < n; i++) {
            s += list.get(i);
            pre[i] = s;
        }
        int q = (int) next();
        StringBuilder out = new StringBuilder();
        while (q-- > 0) out.append(solve(pre, next())).append('\n');
        System.out.print(out);
    }
}
