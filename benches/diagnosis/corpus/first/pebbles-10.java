import java.io.*;
import java.util.Arrays;

public class Main {
    static int dydis(String s) {
        return (int) (Double.parseDouble(s) * 100 + 1e-6);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader sk = new BufferedReader(new FileReader("pabire_akmenukai.in"));
        PrintWriter ra = new PrintWriter("pabire_akmenukai.out");
        int n = Integer.parseInt(sk.readLine());
        int[] akmenys = new int[n];
        for (int i = 0; i < n; i++) {
            akmenys[i] = dydis(sk.readLine());
        }
        Arrays.sort(akmenys);
        int q = Integer.parseInt(sk.readLine());
        long m = 0, v = 0;
        for (int i = 0; i < q; i++) {
            int vieta = Arrays.binarySearch(akmenys, dydis(sk.readLine())) + 1;
            ra.println(vieta);
            if (i % 2 == 0) m += vieta;
            else v += vieta;
        }
        ra.println(m > v ? "Martynas" : m < v ? "Vytis" : "LYGIOSIOS");
        ra.close();
    }
}
