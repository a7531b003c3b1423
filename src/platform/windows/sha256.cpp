#include "platform/sha256.h"

#include "engine/core/error.h"
#include "platform/windows/win32.h"

// After windows.h, which it needs.
#include <bcrypt.h>

namespace skerry {

Sha256::Sha256() {
  static const BCRYPT_ALG_HANDLE algorithm = [] {
    BCRYPT_ALG_HANDLE opened = nullptr;
    BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr,
                                BCRYPT_HASH_REUSABLE_FLAG);
    return opened;
  }();
  if (BCryptCreateHash(algorithm, &context_, nullptr, 0, nullptr, 0, BCRYPT_HASH_REUSABLE_FLAG) < 0)
    throw Failure("Windows offers no SHA-256");
}

Sha256::~Sha256() {
  BCryptDestroyHash(context_);
}

void Sha256::add(std::string_view bytes) {
  BCryptHashData(context_, reinterpret_cast<UCHAR*>(const_cast<char*>(bytes.data())),
                 static_cast<ULONG>(bytes.size()), 0);
}

Sha256::Digest Sha256::finish() {
  Digest digest = {};
  BCryptFinishHash(context_, digest.data(), static_cast<ULONG>(digest.size()), 0);
  return digest;
}

}  // namespace skerry
