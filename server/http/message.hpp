#pragma once

#include <exception>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "limits/gate.hpp"

// Requests and responses without the HTTP library, so that routes compile and test quickly.
namespace lw::http {

enum class Status {
  go_on = 100,
  ok = 200,
  created = 201,
  moved = 301,
  not_modified = 304,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  request_timeout = 408,
  conflict = 409,
  payload_too_large = 413,
  unprocessable = 422,
  upgrade_required = 426,
  too_many_requests = 429,
  headers_too_large = 431,
  unavailable = 503,
};

struct Request {
  limits::Visitor visitor;
  std::string method;
  /// The path and the query, as sent.
  std::string target;
  std::string body;
  std::string accept_encoding;
  std::string if_none_match;
};

struct Response {
  Status status = Status::ok;
  std::map<std::string, std::string> headers;
  std::string body;
};

/// A request's target, decoded.
struct Target {
  std::vector<std::string> path;
  std::map<std::string, std::string> query;

  /// Throws BadInput.
  static Target parse(const std::string& target);
};

/// A request that is answered with an error. Whatever it had written is undone.
class Refused : public std::runtime_error {
 public:
  Refused(Status status, std::string code, const std::string& message)
      : std::runtime_error(message), status(status), code(std::move(code)) {}

  Status status;
  std::string code;
};

Response json_response(std::string json, Status status = Status::ok);
Response error_response(const Refused& refused);
Response error_response(const std::exception_ptr& failure);
/// The answer to whoever has passed that limit.
Response error_response(limits::Limit limit);

}  // namespace lw::http
