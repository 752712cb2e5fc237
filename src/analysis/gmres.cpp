#include <cmath>
#include <utility>

#include <serpentine/analysis/gmres.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxSteps = 100;
constexpr double kGoodReduction = 1e-9;

// A plane rotation.
struct Rotation {
  double cosine;
  double sine;

  void apply(double& first, double& second) const {
    const double rotated = cosine * first + sine * second;
    second = cosine * second - sine * first;
    first = rotated;
  }
};

// The small least-squares problem, kept triangular as its columns arrive.
class LeastSquares {
 public:
  explicit LeastSquares(double target_length) : target_{target_length} {}

  double misfit() const { return std::abs(target_.back()); }

  void add_column(std::vector<double> column) {
    const std::size_t last = rotations_.size();
    for (std::size_t row = 0; row < last; ++row) {
      rotations_[row].apply(column[row], column[row + 1]);
    }
    const double length = std::hypot(column[last], column[last + 1]);
    rotations_.push_back({column[last] / length, column[last + 1] / length});
    column[last] = length;
    columns_.push_back(std::move(column));
    target_.push_back(0);
    rotations_.back().apply(target_[last], target_[last + 1]);
  }

  std::vector<double> solution() const {
    std::vector<double> values(target_.begin(), target_.end() - 1);
    for (std::size_t column = values.size(); column-- > 0;) {
      values[column] /= columns_[column][column];
      for (std::size_t row = 0; row < column; ++row) {
        values[row] -= columns_[column][row] * values[column];
      }
    }
    return values;
  }

 private:
  std::vector<std::vector<double>> columns_;
  std::vector<Rotation> rotations_;
  std::vector<double> target_;
};

// Appends the unit vector along what is new in `direction`, and returns the coordinates of `direction` in the basis.
std::vector<double> extend_basis(std::vector<ByCell>& basis, ByCell direction) {
  std::vector<double> coordinates;
  for (const ByCell& known : basis) {
    coordinates.push_back(dot(known, direction));
    add_to(direction, known, -coordinates.back());
  }
  const double length = std::sqrt(dot(direction, direction));
  coordinates.push_back(length);
  for (double& value : direction) {
    value = length > 0 ? value / length : 0;
  }
  basis.push_back(std::move(direction));
  return coordinates;
}

}  // namespace

ByCell gmres_cycle(const LinearMap& map, const ByCell& target, Budget& budget) {
  std::vector<ByCell> basis;
  const double target_length = extend_basis(basis, target).back();
  LeastSquares fit(target_length);
  while (basis.size() <= kMaxSteps && fit.misfit() > kGoodReduction * target_length) {
    budget.spend(std::ssize(basis) * std::ssize(target));
    fit.add_column(extend_basis(basis, map(basis.back())));
  }
  ByCell result(target.size());
  const std::vector<double> coordinates = fit.solution();
  for (std::size_t index = 0; index < coordinates.size(); ++index) {
    add_to(result, basis[index], coordinates[index]);
  }
  return result;
}

}  // namespace serpentine
