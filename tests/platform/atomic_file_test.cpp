#include "platform/atomic_file.h"

#include <sys/stat.h>

#include "support/export_fixture.h"

namespace skerry {
namespace {

using AtomicFiles = ScratchTest;

TEST_F(AtomicFiles, ReplaceTheEarlierFileOnlyOnCommit) {
  put("a.txt", "old");
  {
    AtomicFile abandoned("a.txt");
    abandoned.write("lost");
  }
  EXPECT_THAT(namesIn(), ElementsAre("a.txt"));

  AtomicFile file("a.txt");
  file.write("new");
  EXPECT_EQ(contentOf("a.txt"), "old");
  file.commit();
  EXPECT_EQ(contentOf("a.txt"), "new");
  EXPECT_THAT(namesIn(), ElementsAre("a.txt"));
}

TEST_F(AtomicFiles, DoNotMixTwoWritersOfOneName) {
  AtomicFile first("a.txt");
  AtomicFile second("a.txt");
  first.write("first");
  second.write("2nd");
  second.commit();
  EXPECT_EQ(contentOf("a.txt"), "2nd");
  first.commit();
  EXPECT_EQ(contentOf("a.txt"), "first");
}

TEST_F(AtomicFiles, KeepPermissionsAndLinks) {
  using std::filesystem::perms;
  put("real.txt", "old");
  std::filesystem::permissions("real.txt", perms::owner_read | perms::owner_write);
  std::filesystem::create_symlink("real.txt", "link.txt");
  saveFile("link.txt", "new");
  EXPECT_TRUE(std::filesystem::is_symlink("link.txt"));
  EXPECT_EQ(contentOf("real.txt"), "new");
  EXPECT_EQ(std::filesystem::status("real.txt").permissions(),
            perms::owner_read | perms::owner_write);
}

TEST_F(AtomicFiles, TakeAnyNameThatTheFileSystemDoes) {
  for (const std::string& name : {std::string(255, 'n'), std::string("île 山 {} %s.txt")}) {
    saveFile(name, "text");
    EXPECT_EQ(contentOf(name), "text");
  }
}

TEST_F(AtomicFiles, SayWhyAPathCannotBeWritten) {
  std::filesystem::create_directory("folder");
  ASSERT_EQ(mkfifo("pipe", 0600), 0);
  EXPECT_THAT([] { saveFile("no/a.txt", ""); },
              ThrowsMessage<Failure>(AllOf(HasSubstr("no/a.txt"), HasSubstr("does not exist"))));
  EXPECT_THAT([] { saveFile("folder", ""); }, ThrowsMessage<Failure>(HasSubstr("is a folder")));
  EXPECT_THAT([] { saveFile("pipe", ""); }, ThrowsMessage<Failure>(HasSubstr("not an ordinary")));
}

}  // namespace
}  // namespace skerry
