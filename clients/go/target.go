package caipan

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"
)

const defaultPort = "50051"

// resolve turns the target of Connect into gRPC's, and the options that it needs.
func resolve(target string, config *tls.Config) (string, []grpc.DialOption, error) {
	target = strings.TrimSpace(target)
	if scheme, _, has := strings.Cut(target, "://"); has {
		if resolver.Get(strings.ToLower(scheme)) == nil {
			return "", nil, fmt.Errorf("gRPC has no scheme %q: give the target as HOST:PORT, and turn TLS on with WithTLS", scheme)
		}
		return target, nil, nil
	}
	var replicas []resolver.Address
	for part := range strings.SplitSeq(target, ",") {
		address, err := withPort(strings.TrimSpace(part))
		if err != nil {
			return "", nil, err
		}
		replica := resolver.Address{Addr: address}
		if config == nil || config.ServerName == "" {
			replica.ServerName = address // Each replica answers for its own name.
		}
		replicas = append(replicas, replica)
	}
	if len(replicas) == 1 {
		return "dns:///" + strings.ReplaceAll(replicas[0].Addr, "%", "%25"), nil, nil
	}
	list := manual.NewBuilderWithScheme("caipan")
	list.InitialState(resolver.State{Addresses: replicas})
	return "caipan:///replicas", []grpc.DialOption{grpc.WithResolvers(list)}, nil
}

func withPort(address string) (string, error) {
	if address == "" {
		return "", errors.New(`an address is empty: give one such as "127.0.0.1:50051"`)
	}
	bare := strings.TrimSuffix(strings.TrimPrefix(address, "["), "]")
	if _, err := netip.ParseAddr(bare); err == nil || !strings.Contains(address, ":") {
		address = net.JoinHostPort(bare, defaultPort)
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil || strings.ContainsAny(host, " /") {
		return "", fmt.Errorf("the address %q is not HOST:PORT", address)
	}
	if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
		return "", fmt.Errorf("the port of %q is not a number from 1 to 65535", address)
	}
	return address, nil
}
