import java.util.*;
import java.io.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer st;

    static String next() throws IOException {
        while (st == null || !st.hasMoreTokens()) {
            st = new StringTokenizer(br.readLine());
        }
        return st.nextToken();
    }

    public static void main(String[] args) throws IOException {
        int n = Integer.parseInt(next());
        int[] tasks = new int[n];
        for (int i = 0; i < n; i++) {
            tasks[i] = Integer.parseInt(next());
        }
        Arrays.sort(tasks);
        long[] best = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            best[i] = best[i - 1] + tasks[n - i];
        }
        int q = Integer.parseInt(next());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < q; i++) {
            long p = Integer.parseInt(next());
            int k = Arrays.binarySearch(best, p);
            if (k < 0) {
                k = -k - 1;
            }
            sb.append(k).append("\n");
        }
        System.out.print(sb);
    }
}
