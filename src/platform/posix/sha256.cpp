#include "platform/sha256.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "engine/core/error.h"

namespace skerry {
namespace {

EVP_MD_CTX* digestIn(void* context) {
  return static_cast<EVP_MD_CTX*>(context);
}

}  // namespace

Sha256::Sha256() {
  // A copy that is linked statically would look for its settings where it was built.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
  context_ = EVP_MD_CTX_new();
  if (context_ != nullptr && EVP_DigestInit_ex(digestIn(context_), EVP_sha256(), nullptr) == 1)
    return;
  EVP_MD_CTX_free(digestIn(context_));
  throw Failure("OpenSSL offers no SHA-256");
}

Sha256::~Sha256() {
  EVP_MD_CTX_free(digestIn(context_));
}

void Sha256::add(std::string_view bytes) {
  EVP_DigestUpdate(digestIn(context_), bytes.data(), bytes.size());
}

Sha256::Digest Sha256::finish() {
  Digest digest = {};
  EVP_DigestFinal_ex(digestIn(context_), digest.data(), nullptr);
  EVP_DigestInit_ex(digestIn(context_), nullptr, nullptr);
  return digest;
}

}  // namespace skerry
