#include <gtest/gtest.h>

#include <serpentine/gateway/client.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::gateway {
namespace {

std::string address_of(const std::string& peer, const std::string& forwarded) {
  const Request request{.headers = {{"x-forwarded-for", forwarded}}, .peer = peer};
  return identify(request, TrustedProxies({"10.0.0.0/8", "fd00::1"})).address;
}

TEST(ClientAddress, OnlyATrustedProxyIsBelieved) {
  EXPECT_EQ(address_of("192.0.2.1", "198.51.100.7"), "192.0.2.1");
  EXPECT_EQ(address_of("11.0.0.1", "198.51.100.7"), "11.0.0.1");
  EXPECT_EQ(address_of("10.9.9.9", "198.51.100.7"), "198.51.100.7");
  EXPECT_EQ(address_of("::ffff:10.9.9.9", "198.51.100.7"), "198.51.100.7");
  EXPECT_EQ(address_of("fd00::1", "198.51.100.7"), "198.51.100.7");
}

TEST(ClientAddress, WhatAClientWroteBeforeTheProxiesIsIgnored) {
  EXPECT_EQ(address_of("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2"), "198.51.100.7");
  EXPECT_EQ(address_of("10.0.0.1", "203.0.113.9, nonsense"), "10.0.0.1");
  EXPECT_EQ(address_of("10.0.0.1", ""), "10.0.0.1");
}

TEST(ClientAddress, APortIsLeftOut) {
  EXPECT_EQ(address_of("10.0.0.1", "198.51.100.7:4711"), "198.51.100.7");
  EXPECT_EQ(address_of("10.0.0.1", "203.0.113.9, 198.51.100.7:4711, [fd00::1]:443, 10.0.0.2:80"), "198.51.100.7");
  for (const char* hop : {"[2001:db8::7]:4711", "[2001:db8::7]", "2001:db8::7"}) {
    EXPECT_EQ(address_of("10.0.0.1", hop), address_group("2001:db8::7")) << hop;
  }
  for (const char* hop : {"[", "[]", ":80", "unknown:80"}) {
    EXPECT_EQ(address_of("10.0.0.1", hop), "10.0.0.1") << hop;
  }
}

TEST(ClientAddress, IsPrivateOnlyInTheReservedRanges) {
  for (const char* peer :
       {"127.0.0.1", "::1", "10.1.2.3", "172.31.0.1", "::ffff:192.168.0.9", "fd00::7", "fe80::1%2"}) {
    EXPECT_TRUE(straight_from_private_network({.peer = peer})) << peer;
  }
  for (const char* peer : {"198.51.100.7", "172.32.0.1", "::ffff:203.0.113.9", "2001:db8::1", ""}) {
    EXPECT_FALSE(straight_from_private_network({.peer = peer})) << peer;
  }
}

TEST(ClientAddress, OneIpv6NetworkIsOneAddress) {
  EXPECT_EQ(address_group("2001:db8:1:2::1"), address_group("2001:db8:1:2:ffff::9"));
  EXPECT_NE(address_group("2001:db8:1:2::1"), address_group("2001:db8:1:3::1"));
}

TEST(ClientAddress, ABadRangeIsRefused) {
  for (const char* range : {"", "proxy", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/-1", "::/129", "10.0.0.0/8/8"}) {
    EXPECT_THROW(TrustedProxies({range}), InvalidInput) << range;
  }
}

bool allowed(const std::string& origin, bool over_tls = false) {
  const Request request{.headers = {{"host", "Play.test:8080"}, {"origin", origin}}, .over_tls = over_tls};
  return origin_allowed(request, identify(request, TrustedProxies()));
}

TEST(Origin, MustBeTheHostItself) {
  EXPECT_TRUE(allowed("http://play.test:8080"));
  EXPECT_TRUE(allowed("https://play.test:8080", true));
  EXPECT_FALSE(allowed("http://play.test:8080", true));
  for (const char* origin : {"", "null", "http://play.test", "http://play.test:8080.evil.test", "http://evil.test"}) {
    EXPECT_FALSE(allowed(origin)) << origin;
  }
}

TEST(Token, ComesFromTheBearerHeaderBeforeTheCookie) {
  Request request{.headers = {{"cookie", "a=b; not_serpentine_session=x; serpentine_session=baked"}}};
  EXPECT_EQ(identify(request, TrustedProxies()).token, "baked");
  request.headers["authorization"] = "bearer  carried";
  EXPECT_EQ(identify(request, TrustedProxies()).token, "carried");
}

}  // namespace
}  // namespace serpentine::gateway
