#include <serpentine/services/people/own_data.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/merging.hpp>

namespace serpentine::services {

Task<store::Dossier> OwnData::gather(UserId user) {
  return store::gather_dossier(context_.backend, std::move(user), context_.now(),
                               [this](auto& games) { context_.name_filter.apply_to_public(games); });
}

Task<Refusable<void>> OwnData::erase(User user, std::string password) {
  // The database says whether there is a password, since the session may be from before it was set.
  const auto confirmed = co_await credentials_.confirm(user.id, std::move(password));
  if (!confirmed && confirmed.error().code != Code::not_registered) {
    co_return tl::unexpected(confirmed.error());
  }
  co_await quick_play_.leave(user.id);
  // A damaged game cannot be resigned. Reading it takes it off the list.
  for (const GameId& game : co_await context_.log().logs_of(user.id)) {
    co_await games_.current(game);
  }
  if (!(co_await context_.log().logs_of(user.id)).empty()) {
    co_return refuse(Code::already_playing, "Finish, resign or leave your games first.");
  }
  co_await tournaments_.withdraw_from_all(user.id);
  std::vector<UserId> ids = co_await context_.database().ask(store::merging::guests_of, user.id);
  ids.push_back(user.id);
  for (const UserId& id : ids) {
    co_await store::messages::erase_all_by(context_.backend.chat_log(), id, context_.now());
  }
  co_await friends_.part_from_all(user.id);
  co_await context_.database().change(store::erase_user, user.id, context_.now());
  co_await forget_copies(context_, user.id);
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
