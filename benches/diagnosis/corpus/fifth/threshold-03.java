import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] a = new int[n];
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(st.nextToken());
        }
        Arrays.sort(a);
        long[] best = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            best[i] = best[i - 1] + a[n - i];
        }
        int q = Integer.parseInt(br.readLine().trim());
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            long p = Integer.parseInt(br.readLine().trim());
            int pos = Arrays.binarySearch(best, p);
            if (pos < 0) {
                pos = -pos - 1;
            }
            sb.append(pos).append("\n");
        }
        System.out.print(sb);
    }
}
