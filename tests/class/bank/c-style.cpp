// A correct program in the style of C. Its scanf reads each newline as an invalid answer.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll(int *score) {
    int a = rand() % 6 + 1, b = rand() % 6 + 1, c = rand() % 6 + 1;
    printf("Rolled %d, %d, %d\n", a, b, c);
    switch ((a == 1) + (b == 1) + (c == 1)) {
        case 1: printf("Single one, lose turn\n"); return 0;
        case 2: printf("Two ones, lose half of holdings, and lose turn\n"); *score /= 2; return 0;
        case 3: printf("Three ones, lose all holdings, and lose turn\n"); *score = 0; return 0;
    }
    return a + b + c;
}

int main(void) {
    int h = 0, c = 0, n = 0, s;
    srand(time(NULL));
    while (h < 150 && c < 150) {
        while ((s = roll(&h))) {
            char ch = 0;
            printf("sum = %d ", s);
            while (ch != 'y' && ch != 'n') { printf("Bank(y/n)? "); scanf("%c", &ch); }
            if (ch == 'y') { h += s; break; }
        }
        printf("Computer's turn\n");
        if ((s = roll(&c))) { printf("sum = %d bank\n", s); c += s; }
        printf("After round %d human has %d and computer has %d\n\n\n", ++n, h, c);
    }
    printf(h > c ? "Human won" : h < c ? "Computer won" : "Tie");
}
