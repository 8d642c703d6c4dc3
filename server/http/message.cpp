#include "http/message.hpp"

#include <boost/url/parse.hpp>
#include <cmath>

#include "core/fields.hpp"

namespace lw::http {
namespace {

struct ErrorBody {
  std::string error;
  std::string message;
};
BOOST_DESCRIBE_STRUCT(ErrorBody, (), (error, message))

Response try_later(Status status, const std::string& message, double seconds) {
  const char* code = status == Status::unavailable ? "busy" : "too_many";
  Response response = error_response(Refused(status, code, message));
  response.headers["Retry-After"] = std::to_string(std::lround(std::max(1.0, seconds)));
  return response;
}

Response too_many(const std::string& what, limits::Rate rate = {.per_second = 1}) {
  return try_later(Status::too_many_requests, "Too many " + what + " from this address.",
                   1 / rate.per_second);
}

}  // namespace

Target Target::parse(const std::string& target) {
  const auto url = boost::urls::parse_origin_form(target);
  require(url.has_value(), "The address of the request is malformed.");
  Target parsed;
  for (const std::string& segment : url->segments()) {
    parsed.path.push_back(segment);
  }
  for (const auto& parameter : url->params()) {
    parsed.query[parameter.key] = parameter.value;
  }
  return parsed;
}

Response json_response(std::string json, Status status) {
  return {.status = status,
          .headers = {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          .body = std::move(json)};
}

Response error_response(const Refused& refused) {
  return json_response(encode(ErrorBody{refused.code, refused.what()}), refused.status);
}

Response error_response(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Refused& refused) {
    return error_response(refused);
  } catch (const BadInput& error) {
    return error_response(Refused(Status::bad_request, "bad_request", error.what()));
  } catch (const std::exception&) {
    return error_response(Refused(Status::unavailable, "unavailable",
                                  "The server cannot use its database just now."));
  }
}

Response error_response(limits::Limit limit) {
  using enum limits::Limit;
  switch (limit) {
    case header_size:
      return error_response(
          Refused(Status::headers_too_large, "too_large", "The headers are larger than 8 KB."));
    case body_size:
      return error_response(
          Refused(Status::payload_too_large, "too_large", "The body is larger than 1 MB."));
    case request_time:
      return error_response(
          Refused(Status::request_timeout, "too_slow", "The request did not arrive in time."));
    case connections:
      return try_later(Status::unavailable, "The server has no room for another connection.", 1);
    case connections_per_address:
      return too_many("connections are open");
    case new_worlds:
      return too_many("worlds have been started or replaced", limits::new_worlds);
    case wrong_names:
      return too_many("wrong names have come", limits::wrong_names);
    default:
      return too_many("requests have come", limits::requests);
  }
}

}  // namespace lw::http
