// A correct program with a home-made generator, getchar for everything, and a spinning die.
#include <cstdio>
#include <ctime>
#include <unistd.h>

unsigned long state = time(0);

int die() {
    for (const char *c = "|/-\\"; *c; c++) { printf("%c\b", *c); usleep(90000); }
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state >> 33) % 6 + 1;
}

int firstOfLine() {
    int c = getchar(), rest = c;
    while (rest != '\n') rest = getchar();
    return c | 32;
}

bool says(const char *text, int yes, int no) {
    int c;
    do { printf("%s", text); c = firstOfLine(); } while (c != yes && c != no);
    return c == yes;
}

int main() {
    int you = 1;
    do {
        int s[2] = {0, 0};
        for (; s[0] < 50 && s[1] < 50; you = !you) {
            printf("Score   You : %d AI : %d\n%s Turn\nHit enter to continue", s[1], s[0], you ? "Players" : "AI");
            firstOfLine();
            int pot = 0, d;
            while ((d = die()) != 1) {
                printf("Die Roll : %d    Pot : %d\n", d, pot += d);
                if (s[you] + pot >= 50 || (you ? !says("(R)oll again or (H)old? ", 'r', 'h') : pot >= 20)) break;
            }
            if (d == 1) printf("Die Roll 1 : BUST\n"); else s[you] += pot;
        }
        printf("Score   You : %d AI : %d\n%s won\n", s[1], s[0], s[1] >= 50 ? "User" : "Computer");
    } while (says("Play again (Y or N)? ", 'y', 'n'));
}
