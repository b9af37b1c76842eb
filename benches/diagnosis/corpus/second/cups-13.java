import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int p = sc.nextInt();
        ArrayList<Integer> kubki = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            kubki.add(sc.nextInt());
        }
        boolean zmiana = true;
        while (zmiana) {
            ArrayList<Integer> stare = new ArrayList<>(kubki);
            for (int i = 0; i < n - 1; i++) {
                int ile = Math.min(kubki.get(i), p - kubki.get(i + 1));
                kubki.set(i, kubki.get(i) - ile);
                kubki.set(i + 1, kubki.get(i + 1) + ile);
            }
            zmiana = false;
            for (int i = 0; i < n; i++) {
                if (stare.get(i) != kubki.get(i)) {
                    zmiana = true;
                }
            }
        }
        int q = sc.nextInt();
        for (int i = 0; i < q; i++) {
            System.out.println(kubki.get(sc.nextInt() - 1));
        }
    }
}
