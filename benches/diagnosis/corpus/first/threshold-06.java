import java.io.*;
import java.util.*;

public class Main {
    static long[] sums;

    static int find(int lo, int hi, long p) {
        if (lo == hi) return lo;
        int mid = (lo + hi) / 2;
        return sums[mid] >= p ? find(lo, mid, p) : find(mid + 1, hi, p);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = Integer.parseInt(st.nextToken());
        Arrays.sort(a);
        sums = new long[n + 1];
        for (int i = 1; i <= n; i++) sums[i] = sums[i - 1] + a[n - i];
        int q = Integer.parseInt(br.readLine().trim());
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            sb.append(find(1, n, Long.parseLong(br.readLine().trim()))).append('\n');
        }
        System.out.print(sb);
    }
}
