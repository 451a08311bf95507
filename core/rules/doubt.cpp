#include "rules/doubt.hpp"

#include <algorithm>

namespace warpline {

std::vector<Remark> Doubts::remarks() const {
    std::vector<Remark> all;
    for (const Doubt doubt : list()) {
        std::copy_if(remarks_.begin(), remarks_.end(), std::back_inserter(all),
                     [&](const Remark& remark) { return remark.doubt == doubt; });
        if (all.empty() || all.back().doubt != doubt) {
            all.push_back({doubt});
        }
    }
    return all;
}

void Doubts::add(Remark remark) {
    set_.add(remark.doubt);
    if (std::none_of(remarks_.begin(), remarks_.end(), [&](const Remark& known) {
            return known.doubt == remark.doubt && known.subject == remark.subject;
        })) {
        remarks_.push_back(std::move(remark));
    }
}

void Doubts::merge(const Doubts& other) {
    set_.merge(other.set_);
    for (const Remark& remark : other.remarks_) {
        add(remark);
    }
}

Doubts Doubts::without(const Doubts& other) const {
    Doubts rest = *this;
    rest.set_ = set_.without(other.set_);
    std::erase_if(rest.remarks_, [&](const Remark& remark) { return other.has(remark.doubt); });
    return rest;
}

Doubts Doubts::without_endings() const {
    Doubts plain = *this;
    std::erase_if(plain.remarks_, [](const Remark& remark) { return remark.otherwise.has_value(); });
    return plain;
}

} // namespace warpline
