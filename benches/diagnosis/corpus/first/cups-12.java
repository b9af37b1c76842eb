public class Main {

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int p = in.nextInt();
        int sum = 0;
        for (int i = 0; i < n; i++) sum += in.nextInt();
        int q = in.nextInt();
        for (int i = 0; i < q; i++) {
            int k = in.nextInt();
            int rest = sum - (n - k) * p;
            System.out.println(Math.max(0, Math.min(p, rest)));
        }
    }
}
