#include "formats/checksum.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>
#include <memory>

#include "engine/core/error.h"
#include "platform/files.h"

namespace skerry {

std::string sha256OfFile(const std::filesystem::path& file) {
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context(EVP_MD_CTX_new(),
                                                                   EVP_MD_CTX_free);
  if (!context || EVP_DigestInit(context.get(), EVP_sha256()) != 1) {
    throw Failure("OpenSSL offers no SHA-256");
  }
  readInPieces(file, [&](std::string_view piece) {
    return EVP_DigestUpdate(context.get(), piece.data(), piece.size()) == 1;
  });
  std::array<unsigned char, 32> digest = {};
  EVP_DigestFinal(context.get(), digest.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace skerry
