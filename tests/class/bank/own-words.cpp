// A program that keeps every rule but words its lines freely, so only its format deserves a fail.
#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
    random_device device;
    mt19937 generator(device());
    uniform_int_distribution<> die(1, 6);
    int points[2] = {0, 0};
    cout << "*** BANK *** First to 150 wins!\n";
    while (points[0] < 150 && points[1] < 150) {
        for (int p = 0; p < 2; p++) {
            cout << (p == 0 ? "\nYour turn:\n" : "\nThe computer's turn:\n");
            while (true) {
                int sum = 0, ones = 0;
                cout << "Dice:";
                for (int i = 0; i < 3; i++) { int d = die(generator); cout << " " << d; sum += d; ones += d == 1; }
                cout << "\n";
                if (ones == 3) points[p] = 0;
                if (ones == 2) points[p] /= 2;
                if (ones) { cout << "Bad luck!\n"; break; }
                cout << "That adds up to " << sum << "\n";
                string reply = sum < 9 ? "y" : "n";
                if (p == 0) {
                    cout << "Keep going (y/n)? ";
                    while (getline(cin, reply) && reply != "y" && reply != "n") cout << "Only y or n, please: ";
                }
                if (reply == "n") { points[p] += sum; break; }
            }
        }
        cout << "You: " << points[0] << "  Computer: " << points[1] << "\n";
    }
    cout << (points[0] > points[1] ? "You win!\n" : points[0] < points[1] ? "You lose.\n" : "It's a tie.\n");
}
