// Clause learning over a variable for each cell and for each link between two cells. The clauses
// say that the links form a route with the right counts, and perhaps loops beside it. Each loop
// that turns up is forbidden by one more clause.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>

using Clause = std::vector<int>;  // Literal 2v says that variable v holds, and 2v + 1 that it fails.

class Solver {
public:
    int new_literal() {
        int variable = variables.size();
        variables.emplace_back();
        order.push({0, variable});
        truth.resize(truth.size() + 2), watches.resize(truth.size());
        return 2 * variable;
    }

    bool holds(int literal) const { return truth[literal] > 0; }

    void add(Clause clause) {
        undo_to(0);
        for (int literal : clause)
            if (holds(literal)) return;
        auto fails = [&](int literal) { return truth[literal] < 0; };
        clause.erase(std::remove_if(clause.begin(), clause.end(), fails), clause.end());
        int reason = store(clause);
        if (clause.size() == 1) assign(clause[0], reason);
    }

    // Finds a model. There must be one.
    void solve() {
        for (int conflicts = 0;;) {
            int conflict = propagate();
            if (conflict >= 0) {
                learn(conflict);
                if (++conflicts % RESTART_EVERY == 0) undo_to(0);
            } else if (!decide()) {
                return;
            }
        }
    }

private:
    static const int RESTART_EVERY = 100;

    struct Variable {
        int level = 0, reason = -1;
        double activity = 0;
        bool failed_last = true, is_queued = true, is_seen = false;
    };
    struct Watch {
        int clause, blocker;
    };

    std::vector<Variable> variables;
    std::vector<signed char> truth;
    std::vector<Clause> clauses;
    std::vector<std::vector<Watch>> watches;
    std::vector<int> trail, level_starts;
    std::priority_queue<std::pair<double, int>> order;
    size_t propagated = 0;
    double bump = 1;

    int store(const Clause& clause) {
        int number = clauses.size();
        clauses.push_back(clause);
        if (clause.size() > 1)
            for (int place : {0, 1}) watches[clause[place]].push_back({number, clause[1 - place]});
        return number;
    }

    void assign(int literal, int reason) {
        truth[literal] = 1, truth[literal ^ 1] = -1;
        Variable& variable = variables[literal / 2];
        variable.level = level_starts.size(), variable.reason = reason;
        variable.failed_last = literal & 1;
        trail.push_back(literal);
    }

    void undo_to(size_t level) {
        if (level >= level_starts.size()) return;
        for (propagated = level_starts[level]; trail.size() > propagated; trail.pop_back()) {
            int literal = trail.back();
            truth[literal] = truth[literal ^ 1] = 0;
            Variable& variable = variables[literal / 2];
            if (!variable.is_queued) order.push({variable.activity, literal / 2});
            variable.is_queued = true;
        }
        level_starts.resize(level);
    }

    bool decide() {
        while (!order.empty()) {
            int number = order.top().second;
            order.pop();
            variables[number].is_queued = false;
            if (truth[2 * number] != 0) continue;
            level_starts.push_back(trail.size());
            assign(2 * number + variables[number].failed_last, -1);
            return true;
        }
        return false;
    }

    // Gives a clause whose literals all fail, or -1.
    int propagate() {
        while (propagated < trail.size()) {
            int failed = trail[propagated++] ^ 1;
            std::vector<Watch>& list = watches[failed];
            for (size_t place = 0; place < list.size(); place++) {
                if (holds(list[place].blocker)) continue;
                int number = list[place].clause;
                Clause& clause = clauses[number];
                if (clause[0] == failed) std::swap(clause[0], clause[1]);
                if (holds(list[place].blocker = clause[0])) continue;
                auto is_open = [&](int literal) { return truth[literal] >= 0; };
                auto open = std::find_if(clause.begin() + 2, clause.end(), is_open);
                if (open != clause.end()) {
                    std::swap(clause[1], *open);
                    watches[clause[1]].push_back(list[place]);
                    list[place--] = list.back();
                    list.pop_back();
                } else if (truth[clause[0]] < 0) {
                    return number;
                } else {
                    assign(clause[0], number);
                }
            }
        }
        return -1;
    }

    // Resolves the conflict until one literal of the last level is left, and jumps back.
    void learn(int conflict) {
        Clause learnt(1);
        std::vector<int> seen;
        for (int pending = 0, place = trail.size();;) {
            for (int literal : clauses[conflict]) {
                Variable& variable = variables[literal / 2];
                if (variable.is_seen || variable.level == 0) continue;
                variable.is_seen = true, variable.is_queued = false, variable.activity += bump;
                seen.push_back(literal / 2);
                if (variable.level == int(level_starts.size())) pending++;
                else learnt.push_back(literal);
            }
            do place--;
            while (!variables[trail[place] / 2].is_seen);
            learnt[0] = trail[place] ^ 1;
            if (--pending == 0) break;
            conflict = variables[trail[place] / 2].reason;
        }
        auto is_known = [&](int literal) { return variables[literal / 2].is_seen || level(literal) == 0; };
        auto is_implied = [&](int literal) {
            int reason = variables[literal / 2].reason;
            return reason >= 0 && std::all_of(clauses[reason].begin(), clauses[reason].end(), is_known);
        };
        learnt.erase(std::remove_if(learnt.begin() + 1, learnt.end(), is_implied), learnt.end());
        std::sort(learnt.begin() + 1, learnt.end(), [&](int a, int b) { return level(a) > level(b); });
        for (int number : seen) variables[number].is_seen = false;
        undo_to(learnt.size() > 1 ? level(learnt[1]) : 0);
        assign(learnt[0], store(learnt));
        if ((bump *= 1.05) > 1e50) rescale();
    }

    int level(int literal) const { return variables[literal / 2].level; }

    void rescale() {
        order = {};
        for (size_t number = 0; number < variables.size(); number++)
            order.push({variables[number].activity /= bump, number});
        bump = 1;
    }
} solver;

int always;

// The count of `literals` in unary: entry k holds if at least k of them do.
std::vector<int> count(const std::vector<int>& literals) {
    if (literals.size() == 1) return {always, literals[0], always ^ 1};
    auto middle = literals.begin() + literals.size() / 2;
    std::vector<int> left = count({literals.begin(), middle}), right = count({middle, literals.end()});
    std::vector<int> sum = {always};
    while (sum.size() <= literals.size()) sum.push_back(solver.new_literal());
    sum.push_back(always ^ 1);
    for (size_t a = 0; a + 1 < left.size(); a++)
        for (size_t b = 0; b + 1 < right.size(); b++) {
            solver.add({left[a] ^ 1, right[b] ^ 1, sum[a + b]});
            solver.add({left[a + 1], right[b + 1], sum[a + b + 1] ^ 1});
        }
    return sum;
}

// The route crosses from each line to the next an odd number of times.
void require_odd(const std::vector<int>& literals) {
    int parity = always ^ 1;
    for (int literal : literals) {
        int next = solver.new_literal();
        for (int a : {0, 1})
            for (int b : {0, 1}) solver.add({parity ^ a, literal ^ b, next ^ a ^ b ^ 1});
        parity = next;
    }
    solver.add({parity});
}

// Exactly `wanted` of `links` hold if the cell is `used`, and none otherwise.
void require_degree(int used, const std::vector<int>& links, int wanted) {
    for (int link : links) solver.add({link ^ 1, used});
    for (unsigned subset = 0; subset < 1u << links.size(); subset++) {
        Clause not_all, some = {used ^ 1};
        for (size_t place = 0; place < links.size(); place++)
            if (subset >> place & 1) not_all.push_back(links[place] ^ 1), some.push_back(links[place]);
        if (int(not_all.size()) == wanted + 1) solver.add(not_all);
        if (not_all.size() == links.size() - wanted + 1) solver.add(some);
    }
}

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    const int last = n * n - 1;
    solver.add({always = solver.new_literal()});
    std::vector<int> used(n * n);
    for (int& cell : used) cell = solver.new_literal();
    std::vector<std::vector<int>> neighbours(n * n), links(n * n);
    for (int across : {1, n})
        for (int line = 0; line < n; line++) {
            std::vector<int> cells, crossings;
            for (int place = 0; place < n; place++) {
                int cell = line * across + place * (n + 1 - across);
                cells.push_back(used[cell]);
                if (line == n - 1) continue;
                crossings.push_back(solver.new_literal());
                neighbours[cell].push_back(cell + across), neighbours[cell + across].push_back(cell);
                for (int end : {cell, cell + across}) links[end].push_back(crossings.back());
            }
            int wanted;
            if (std::scanf("%d", &wanted) != 1) return 1;
            std::vector<int> at_least = count(cells);
            solver.add({at_least[wanted]}), solver.add({at_least[wanted + 1] ^ 1});
            if (line < n - 1) require_odd(crossings);
        }
    solver.add({used[0]}), solver.add({used[last]});
    for (int cell = 0; n > 1 && cell <= last; cell++)
        require_degree(used[cell], links[cell], cell == 0 || cell == last ? 1 : 2);

    for (;;) {
        solver.solve();
        std::vector<bool> is_reached(n * n);
        std::vector<int> route;
        std::vector<Clause> loops;
        for (int start = 0; start <= last; start++) {
            if (is_reached[start] || !solver.holds(used[start])) continue;
            Clause not_all;
            for (int cell = start, from = -1; !is_reached[cell];) {
                is_reached[cell] = true;
                if (start == 0) route.push_back(cell);
                for (size_t side = 0; side < links[cell].size(); side++)
                    if (solver.holds(links[cell][side]) && neighbours[cell][side] != from) {
                        not_all.push_back(links[cell][side] ^ 1);
                        from = cell, cell = neighbours[cell][side];
                        break;
                    }
            }
            if (start > 0) loops.push_back(not_all);
        }
        for (const Clause& loop : loops) solver.add(loop);
        if (!loops.empty()) continue;
        for (int cell : route) std::printf("%d%c", cell, cell == last ? '\n' : ' ');
        return 0;
    }
}
