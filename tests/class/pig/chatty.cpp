// A program that asks for a name, explains the rules, and reads whole lines.
// It keeps the rules. It has no pause and no opening scores, and hides the computer's pot.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

string name;

int humanTurn(int total) {
    int points = 0;
    while (true) {
        int roll = 1 + rand() % 6;
        cout << "You rolled a " << roll << "." << endl;
        if (roll == 1) {
            cout << "Oh no! You lose your turn." << endl;
            return 0;
        }
        points += roll;
        cout << "Your turn total is " << points << "." << endl;
        if (total + points >= 50) return points;
        string choice;
        cout << "Type r to roll again or h to hold: ";
        getline(cin, choice);
        while (choice != "r" && choice != "R" && choice != "h" && choice != "H") {
            cout << "Sorry, I did not understand that. Please try again: ";
            getline(cin, choice);
        }
        if (choice == "h" || choice == "H") return points;
    }
}

int computerTurn(int total) {
    int points = 0;
    while (points < 20 && total + points < 50) {
        int roll = 1 + rand() % 6;
        cout << "The computer rolled a " << roll << "." << endl;
        if (roll == 1) {
            cout << "The computer loses its turn." << endl;
            return 0;
        }
        points += roll;
    }
    cout << "The computer holds." << endl;
    return points;
}

int main() {
    srand(time(0));
    cout << "Welcome to Pig! What is your name? ";
    getline(cin, name);
    cout << "Hello, " << name << "! Roll a 1 and you lose the turn. The first to 50 wins.\n\n";
    bool humanNext = true;
    string again = "y";
    while (again == "y" || again == "Y") {
        int human = 0, computer = 0;
        while (human < 50 && computer < 50) {
            if (humanNext) {
                cout << "It's your turn." << endl;
                human += humanTurn(human);
            } else {
                cout << "It's the computer's turn." << endl;
                computer += computerTurn(computer);
            }
            humanNext = !humanNext;
            cout << "Your score: " << human << "   Computer's score: " << computer << "\n\n";
        }
        cout << (human >= 50 ? "You win!" : "The computer wins!") << endl;
        do {
            cout << "Play again? (y/n) ";
            getline(cin, again);
        } while (again != "y" && again != "Y" && again != "n" && again != "N");
    }
    cout << "Thanks for playing, " << name << "!" << endl;
}
