// A correct program with inheritance, smart pointers, and an engine that is used without a distribution.
#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <memory>
#include <numeric>
#include <random>

std::mt19937_64 engine(std::chrono::high_resolution_clock::now().time_since_epoch().count());

struct Player {
    int holdings = 0;
    virtual ~Player() = default;
    virtual bool banks(int sum) = 0;
    void play() {
        while (true) {
            std::array<int, 3> d;
            std::generate(d.begin(), d.end(), [] { return engine() % 6 + 1; });
            std::cout << "Rolled " << d[0] << ", " << d[1] << ", " << d[2] << '\n';
            switch (std::count(d.begin(), d.end(), 1)) {
                case 3: holdings = 0; std::cout << "Three ones, lose all holdings, and lose turn\n"; return;
                case 2: holdings /= 2; std::cout << "Two ones, lose half of holdings, and lose turn\n"; return;
                case 1: std::cout << "Single one, lose turn\n"; return;
            }
            int sum = std::accumulate(d.begin(), d.end(), 0);
            std::cout << "sum = " << sum << ' ';
            if (banks(sum)) { holdings += sum; return; }
        }
    }
};

struct Human : Player {
    bool banks(int) override {
        char c = 0;
        while (c != 'y' && c != 'n') { std::cout << "Bank(y/n)? "; std::cin >> c; }
        return c == 'y';
    }
};

struct Computer : Player {
    bool banks(int sum) override { std::cout << (sum > 11 ? "bank\n" : "no bank\n"); return sum > 11; }
};

int main() {
    std::unique_ptr<Player> h = std::make_unique<Human>(), c = std::make_unique<Computer>();
    int round = 0;
    do {
        h->play();
        std::cout << "Computer's turn\n";
        c->play();
        std::cout << "After round " << ++round << " human has " << h->holdings << " and computer has " << c->holdings << "\n\n\n";
    } while (std::max(h->holdings, c->holdings) < 150);
    std::cout << (h->holdings > c->holdings ? "Human won" : h->holdings < c->holdings ? "Computer won" : "Tie") << std::endl;
}
