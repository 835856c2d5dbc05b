// A program whose prompt asks for whole words, and that draws its die in a box.
// It keeps the rules. Any other word holds, and it has no pause, no rematch and no opening scores.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

int throwDie() {
    int value = std::rand() % 6 + 1;
    std::cout << "+---+\n| " << value << " |\n+---+\n";
    return value;
}

int main() {
    std::srand(std::time(nullptr));
    int totals[2] = {0, 0};
    const std::string names[2] = {"Human", "Computer"};
    for (int turn = 0;; turn = 1 - turn) {
        std::cout << "\n" << names[turn] << "'s turn\n";
        int pot = 0;
        bool going = true;
        while (going) {
            int value = throwDie();
            if (value == 1) { pot = 0; std::cout << "Bust!\n"; break; }
            pot += value;
            std::cout << "The pot is now " << pot << "\n";
            if (totals[turn] + pot >= 50) break;
            if (turn == 1) { going = pot < 20; continue; }
            std::string word;
            std::cout << "Type roll or hold: ";
            std::cin >> word;
            going = word == "roll";
        }
        totals[turn] += pot;
        std::cout << "Human " << totals[0] << ", Computer " << totals[1] << "\n";
        if (totals[turn] >= 50) { std::cout << names[turn] << " wins!\n"; break; }
    }
}
