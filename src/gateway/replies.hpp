#pragma once

#include <exception>

#include <boost/json/object.hpp>

#include <serpentine/base/refusal.hpp>
#include <serpentine/gateway/http.hpp>

namespace serpentine::gateway {

Response text_reply(int status, std::string content_type, std::string body);
Response json_text_reply(std::string json);
Response json_reply(const boost::json::object& body);
Response refusal_reply(const Refusal& refusal);

// What a client is told of an exception. The details of a fault that is not the client's go to the log instead.
Refusal refusal_for(const std::exception& error);

void add_security_headers(Response& response);

}  // namespace serpentine::gateway
