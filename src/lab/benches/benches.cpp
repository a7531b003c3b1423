#include "lab/benches/benches.h"

#include "lab/benches/lab_bench.h"
#include "lab/benches/sketch_bench.h"

namespace skerry {

BenchMaker labBenches(const std::string& sketchName) {
  const Sketch* first = sketchName.empty() ? nullptr : &sketchNamed(sketchName);
  return [first](Workers& workers) {
    std::vector<std::unique_ptr<Bench>> benches;
    benches.push_back(std::make_unique<LabBench>(workers));
    benches.push_back(std::make_unique<SketchBench>(workers, first));
    return benches;
  };
}

}  // namespace skerry
