// A correct program with a numbered main menu that reads an int, and a page of rules.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <limits>
using namespace std;

void skipLine() { cin.ignore(numeric_limits<streamsize>::max(), '\n'); }

char letter(const char *question, char a, char b) {
    char c;
    cout << question;
    cin >> c;
    while (toupper(c) != a && toupper(c) != b) {
        skipLine();
        cout << "Invalid input, try again: ";
        cin >> c;
    }
    skipLine();
    return toupper(c);
}

void game(int &current) {
    int total[2] = {0, 0};
    while (total[0] < 50 && total[1] < 50) {
        cout << "\nYou: " << total[0] << "   Computer: " << total[1] << "\n";
        cout << (current ? "Computer's turn" : "Your turn") << ". Press ENTER...";
        skipLine();
        int pot = 0, die;
        do {
            die = rand() % 6 + 1;
            pot = die == 1 ? 0 : pot + die;
            cout << "Rolled a " << die << ", pot is " << pot << "\n";
        } while (die != 1 && total[current] + pot < 50 &&
                 (current ? pot < 20 : letter("Roll or hold? (R/H) ", 'R', 'H') == 'R'));
        total[current] += pot;
        current = 1 - current;
    }
    cout << "\nYou: " << total[0] << "   Computer: " << total[1] << "\n";
    cout << (total[0] >= 50 ? "You are the winner!" : "The computer is the winner!") << endl;
}

int main() {
    srand(time(NULL));
    int option = 0, starter = 0;
    while (option != 3) {
        cout << "\n=== PIG ===\n1. Read the rules\n2. Play\n3. Quit\nEnter your choice: ";
        cin >> option;
        skipLine();
        if (option == 1) cout << "Roll a 1 and you lose the pot. The computer holds at 20. First to 50 wins.\n";
        if (option == 2) do game(starter); while (letter("Another game? (Y/N) ", 'Y', 'N') == 'Y');
    }
}
