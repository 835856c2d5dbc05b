// A correct program for Windows, which clears the screen and discards input with fflush(stdin).
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

char ask(const char *text, char a, char b) {
    char c = 0;
    while (c != a && c != b) {
        printf("%s", text);
        fflush(stdin);
        scanf_s("%c", &c, 1);
        c = tolower(c);
    }
    return c;
}

int main() {
    int me, pc, mine = 1;
    srand((unsigned)time(NULL));
    do {
        for (me = pc = 0; me < 50 && pc < 50; mine = !mine) {
            int pot = 0, *s = mine ? &me : &pc;
            system("cls");
            printf("Score   You : %d AI : %d\n\n%s\nHit enter to continue", me, pc, mine ? "Players Turn" : "AI Turn");
            fflush(stdin);
            getchar();
            while (1) {
                int d = rand() % 6 + 1;
                Sleep(600);
                if (d == 1) { printf("Die Roll 1 : BUST\n"); pot = 0; break; }
                printf("Die Roll : %d\tPot : %d\n", d, pot += d);
                if (*s + pot >= 50) break;
                if (mine ? ask("(R)oll again or (H)old? ", 'r', 'h') == 'h' : pot >= 20) break;
            }
            *s += pot;
        }
        printf("Score   You : %d AI : %d\n%s won\n", me, pc, me > pc ? "User" : "Computer");
    } while (ask("Play again (Y/N)? ", 'y', 'n') == 'y');
    system("pause");
}
