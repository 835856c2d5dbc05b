// A program in the style of C: printf, scanf and getchar.
// It keeps the rules. Its pause reads a leftover newline.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int score[2], who = 0;
    char c;
    srand((unsigned)time(NULL));
    do {
        score[0] = score[1] = 0;
        while (score[0] < 50 && score[1] < 50) {
            int pot = 0;
            printf("\nScore   You : %d AI : %d\n", score[0], score[1]);
            printf(who == 0 ? "Players Turn\n" : "AI Turn\n");
            printf("Hit enter to continue");
            getchar();
            for (;;) {
                int d = rand() % 6 + 1;
                if (d == 1) { printf("Die Roll 1 : BUST\n"); pot = 0; break; }
                pot += d;
                printf("Die Roll : %d\tPot : %d\t", d, pot);
                if (score[who] + pot >= 50) { printf("\n"); break; }
                if (who == 1) { printf("\n"); if (pot >= 20) break; continue; }
                printf("(R)oll again or (H)old? ");
                scanf(" %c", &c);
                while (c != 'r' && c != 'R' && c != 'h' && c != 'H') {
                    printf("You must enter R or H");
                    scanf(" %c", &c);
                }
                if (c == 'h' || c == 'H') break;
            }
            score[who] += pot;
            who = !who;
        }
        printf("\nScore   You : %d AI : %d\n", score[0], score[1]);
        puts(score[0] >= 50 ? "User won" : "Computer won");
        printf("Do you want to play again (Y or N)? ");
        do scanf(" %c", &c); while (c != 'y' && c != 'Y' && c != 'n' && c != 'N');
    } while (c == 'y' || c == 'Y');
    return 0;
}
