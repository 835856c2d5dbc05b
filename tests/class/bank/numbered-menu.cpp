// A program that keeps every rule but takes 1 and 2, so only its format deserves a fail.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

struct Player { int holdings; bool isHuman; };

void turn(Player &player) {
    int choice = 2;
    while (choice == 2) {
        int x = rand() % 6 + 1, y = rand() % 6 + 1, z = rand() % 6 + 1;
        cout << "Rolled " << x << ", " << y << ", " << z << endl;
        int ones = (x == 1) + (y == 1) + (z == 1);
        if (ones == 1) cout << "Single one, lose turn" << endl;
        if (ones == 2) { cout << "Two ones, lose half of holdings, and lose turn" << endl; player.holdings /= 2; }
        if (ones == 3) { cout << "Three ones, lose all holdings, and lose turn" << endl; player.holdings = 0; }
        if (ones != 0) return;
        cout << "sum = " << x + y + z << endl;
        choice = 1;
        if (player.isHuman) {
            do {
                cout << "1) Bank\n2) Roll again\nYour choice: ";
                if (!(cin >> choice)) choice = 1;
            } while (choice != 1 && choice != 2);
        }
        if (choice == 1) player.holdings += x + y + z;
    }
}

int main() {
    srand(time(0));
    Player human = {0, true}, computer = {0, false};
    int round = 0;
    while (human.holdings < 150 && computer.holdings < 150) {
        turn(human);
        cout << "Computer's turn" << endl;
        turn(computer);
        cout << "After round " << ++round << " human has " << human.holdings << " and computer has " << computer.holdings << "\n\n\n";
    }
    if (human.holdings == computer.holdings) cout << "Tie" << endl;
    else cout << (human.holdings > computer.holdings ? "Human won" : "Computer won") << endl;
}
