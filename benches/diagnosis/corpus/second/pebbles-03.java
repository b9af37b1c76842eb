import java.io.*;

public class Main {
    static int dydis(String eilute) {
        String[] dalys = eilute.trim().split("\\.");
        String trupmena = (dalys[1] + "0").substring(0, 2);
        return Integer.parseInt(dalys[0]) * 100 + Integer.parseInt(trupmena);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        int n = Integer.parseInt(in.readLine().trim());
        int[] kiekiai = new int[1000001];
        for (int i = 0; i < n; i++)
            kiekiai[dydis(in.readLine()) + 1]++;
        for (int i = 1; i < kiekiai.length; i++)
            kiekiai[i] += kiekiai[i - 1];
        int q = Integer.parseInt(in.readLine().trim());
        long m = 0, v = 0;
        for (int i = 0; i < q; i++) {
            int t = kiekiai[dydis(in.readLine())] + 1;
            out.println(t);
            if (i % 2 == 0) m += t;
            else v += t;
        }
        if (m > v) out.println("Martynas");
        else if (v > m) out.println("Vytis");
        else out.println("LYGIOSIOS");
        out.close();
    }
}
