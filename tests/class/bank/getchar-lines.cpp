// A correct program that reads with getchar and fgets, and has a careful computer.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

bool wants(int sum, int own, int other) { return other >= 150 ? own + sum > other : sum >= 8; }

int main() {
    int s[2] = {0, 0};
    srand(time(0));
    for (int round = 1; s[0] < 150 && s[1] < 150; round++) {
        for (int p = 0; p < 2; p++) {
            if (p) puts("Computer's turn");
            for (bool done = false; !done;) {
                int d[3], ones = 0, sum = 0;
                printf("Rolled ");
                for (int i = 0; i < 3; i++) { d[i] = rand() % 6 + 1; ones += d[i] == 1; sum += d[i]; printf(i < 2 ? "%d, " : "%d\n", d[i]); }
                if (ones == 1) puts("Single one, lose turn");
                if (ones == 2) { puts("Two ones, lose half of holdings, and lose turn"); s[p] /= 2; }
                if (ones == 3) { puts("Three ones, lose all holdings, and lose turn"); s[p] = 0; }
                if (ones) break;
                char line[80] = "";
                if (p) printf("sum = %d %s\n", sum, (done = wants(sum, s[1], s[0])) ? "bank" : "no bank");
                else {
                    printf("sum = %d\n", sum);
                    while (strcmp(line, "y\n") && strcmp(line, "n\n")) { printf("Bank(y/n)? "); fgets(line, 80, stdin); }
                    done = line[0] == 'y';
                }
                if (done) s[p] += sum;
            }
        }
        printf("After round %d human has %d and computer has %d\n\n\n", round, s[0], s[1]);
    }
    puts(s[0] > s[1] ? "Human won" : s[0] < s[1] ? "Computer won" : "Tie");
    getchar();
}
