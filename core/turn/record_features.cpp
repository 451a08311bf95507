#include "turn/features.hpp"
#include "turn/phases.hpp"

// A field of HOST and PHost has its size in bytes after a colon, so that a test can see that none is left
// out.

namespace warpline {
namespace {

bool begins_next_turn(const Turn& turn, const ShipTurn& /*each*/) {
    return turn.age_of_view() == 0;
}

bool leaves_its_place(const Turn& /*turn*/, const ShipTurn& each) {
    return each.record.start != each.record.end;
}

constexpr auto record_rows = [] {
    using enum Feature::Kind;
    return std::to_array<FeatureRow>({
        // What a phase plays.
        {ShipKey,
         "id,ownerid,x,y,warp,targetx,targety,waypoints,friendlycode,mission,mission1target,enemy,hullid,"
         "engineid,"
         "beamid,beams,torpedoid,torps,bays,ammo,neutronium,tritanium,duranium,molybdenum,supplies,clans,"
         "megacredits,"
         "damage,crew,experience,iscloaked,mass,heading,podhullid,transfertargettype,transfertargetid,"
         "transferneutronium,transfertritanium,transferduranium,transfermolybdenum,transfersupplies,"
         "transferclans,transferammo",
         Touches::None},
        {BaseKey,
         "id,planetid,mission,shipmission,targetshipid,starbasetype,defense,fighters,hulltechlevel,"
         "enginetechlevel,"
         "beamtechlevel,torptechlevel",
         Touches::None},
        {PlanetKey,
         "id,x,y,ownerid,infoturn,friendlycode,debrisdisk,defense,neutronium,tritanium,duranium,molybdenum,"
         "supplies,"
         "clans,megacredits",
         Touches::None},
        {MinefieldKey, "id,ownerid,x,y,radius,units,isweb,ishidden,infoturn,friendlycode", Touches::None},
        {ShipField,
         "id:2,owner:2,friendly code:3,warp:2,waypoint:4,place:4,engine:2,hull:2,beam type:2,beams:2,bays:2,"
         "torpedo type:2,ammunition:2,launchers:2,mission:2,enemy:2,tow "
         "argument:2,damage:2,clans:2,fuel:2,minerals:6,"
         "supplies:2,pending unload:14,pending transfer:14,intercept argument:2,money:2",
         Touches::None},
        {BaseField,
         "planet:2,owner:2,tech levels:8,engines in store:18,beams in store:20,launchers in store:20,"
         "torpedoes in store:20,ship in the yard:2,yard order:2,mission:2",
         Touches::None},
        {PlanetField, "owner:2,id:2,friendly code:3,fuel:4,minerals:12,clans:4,supplies:4,money:4",
         Touches::None},
        {BaseMission, "1,3,4,11", Touches::None},
        {UtilRecord, "0,10,13,14,17,22,27,34,37,46,47,49,52,57,59", Touches::None},
        {Command, "beamup,extmission,give", Touches::None},

        // What has no bearing on place, mass or fuel. A planet's mines and taxes work after the move,
        // and a mission with a second target has a row of its own.
        {ShipKey, "name,history,infoturn,turn,turnkilled,readystatus,mission2target,transfermegacredits",
         Touches::None},
        {BaseKey,
         "damage,raceid,infoturn,readystatus,mission1target,builtdefense,builtfighters,hulltechup,"
         "enginetechup,"
         "beamtechup,torptechup,isbuilding,buildhullid,buildengineid,buildbeamid,buildbeamcount,"
         "buildtorpedoid,buildtorpcount",
         Touches::None},
        {PlanetKey,
         "name,img,flag,temp,readystatus,buildingstarbase,mines,factories,builtmines,builtfactories,"
         "builtdefense,"
         "targetmines,targetfactories,targetdefense,suppliessold,developmentlevel,colchange,colhappychange,"
         "colonisthappypoints,colonisttaxrate,nativechange,nativeclans,nativegovernment,nativegovernmentname,"
         "nativehappychange,nativehappypoints,nativeracename,nativetaxrate,nativetaxvalue,nativetype,"
         "checkneutronium,checktritanium,checkduranium,checkmolybdenum,checksupplies,checkmegacredits,"
         "densityneutronium,densitytritanium,densityduranium,densitymolybdenum,groundneutronium,"
         "groundtritanium,"
         "groundduranium,groundmolybdenum,totalneutronium,totaltritanium,totalduranium,totalmolybdenum,"
         "burrowsize,larva,larvaturns,podcargo,podhullid,podspeed,targetx,targety",
         Touches::None},
        {ShipField, "crew:2,name:20", Touches::None},
        {BaseField, "defence:2,damage:2,hulls in store:40,fighters:2,build order:14", Touches::None},
        {PlanetField,
         "structures:6,minerals in the ground:16,densities:8,taxes and happiness:8,government:2,natives:6,"
         "temperature:2,base order:2",
         Touches::None},
        {BaseMission, "0,2,5,6,7,8,9,10,12,13", Touches::None},
        // These tell of the last turn, or are scores.
        {UtilRecord,
         "1,2,3,4,5,6,7,8,9,11,12,15,16,18,19,20,21,23,24,25,26,28,29,30,31,32,35,36,38,39,40,41,42,43,44,45,"
         "48,50,"
         "51,53,54,55,56,58",
         Touches::None},

        // What has no rule.
        {ShipKey, "goal,goaltarget,goaltarget2"},
        {ShipKey, "podcargo", Touches::Bearer, mass_matters},
        {UtilRecord, "33", Touches::Bearer, leaves_its_place}, // an add-on's object on the map
        {Command, "refit,unload,transfer", Touches::Bearer, begins_next_turn},
    });
}();

} // namespace

std::span<const FeatureRow> record_features() {
    return record_rows;
}

} // namespace warpline
