import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        ArrayList<Integer> values = new ArrayList<>();
        for (String s : in.readLine().trim().split(" ")) {
            values.add(Integer.parseInt(s));
        }
        Collections.sort(values, Collections.reverseOrder());

        int q = Integer.parseInt(in.readLine().trim());
        TreeMap<Long, Integer> guesses = new TreeMap<>();
        for (int i = 0; i < q; i++) {
            long p = Long.parseLong(in.readLine().trim());
            guesses.put(p, i);
        }

        int[] answer = new int[q];
        long total = 0;
        int solved = 0;
        for (long p : guesses.keySet()) {
            while (total < p) {
                total += values.get(solved);
                solved++;
            }
            answer[guesses.get(p)] = solved;
        }

        PrintWriter out = new PrintWriter(System.out);
        for (int i = 0; i < q; i++) {
            out.println(answer[i]);
        }
        out.close();
    }
}
