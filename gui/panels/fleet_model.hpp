#pragma once

#include "model/fleet_watch.hpp"

#include <QAbstractTableModel>

namespace warpline::gui {

/// A row for each own ship, by rising id.
class FleetModel : public QAbstractTableModel {
public:
    enum Column {
        Changed,
        Id,
        Name,
        NextTurn,
        Place,
        Destination,
        Turns,
        Fuel,
        Left,
        HullName,
        CargoAboard,
        MissionName,
        Count
    };
    static constexpr int sort_role = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void show(std::shared_ptr<const FleetView> view);
    const ShipForecast& forecast(int row) const { return *rows_.at(row); }
    bool is_moving(int row) const;
    /// It stays, and has no course that it waits on.
    bool has_nothing_to_do(int row) const { return !is_moving(row) && !forecast(row).ship->course; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Count; }
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    QVariant value(int row, Column column) const;
    QString tip(const ShipForecast& forecast) const;
    std::optional<Position> destination(const ShipForecast& forecast) const;
    QString short_place(Position at) const;

    std::shared_ptr<const FleetView> view_;
    std::vector<const ShipForecast*> rows_;
    std::map<int, std::size_t> urgency_; ///< by ship, from 0 for the most urgent
};

} // namespace warpline::gui
